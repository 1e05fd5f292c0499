package tau.infer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.typed.Term;
import tau.types.Kind;
import tau.types.Type;

/** A function's result: its annotation, else the widest of its branches, clauses and returns. */
public final class FunctionResult {
  private record Assumption(Type type, Span call) {}

  private final TypingContext context;
  private final Span name;
  private final boolean annotated;
  private final Type type;
  private final Join results;
  private final List<Assumption> assumptions = new ArrayList<>();
  private final List<Type> branches = new ArrayList<>();
  private boolean finished;
  private boolean failed;

  FunctionResult(TypingContext context, Span name, @Nullable Type annotation) {
    this.context = context;
    this.name = name;
    this.annotated = annotation != null;
    this.type = annotation != null ? annotation : context.fresh();
    this.results = new Join(context, CheckSite.Role.RESULT, name);
  }

  /** Without an annotation, this stays unknown until the whole body is checked. */
  Type type() {
    return type;
  }

  /** The result for a call. A recursive one takes the widest so far, to be checked at the end. */
  Type assume(Span call) {
    if (annotated || finished) {
      return type;
    }
    Type widest = results.type();
    for (Type branch : branches) {
      if (widest.kind() == Kind.UNKNOWN
          ? branch.kind() != Kind.UNKNOWN
          : widest.kind().widensTo(branch.kind())) {
        widest = branch;
      }
    }
    assumptions.add(new Assumption(widest, call));
    return widest;
  }

  /** Records a branch as soon as it is checked, for the recursive calls in later branches. */
  Term note(Term branch) {
    if (annotated) {
      return add(branch);
    }
    branches.add(branch.type());
    return branch;
  }

  /**
   * Takes one value that the function gives. A later one may be wider, so a number is converted.
   */
  Term add(Term value) {
    if (annotated) {
      // One mismatch is enough, as the annotation may be the mistake.
      Term coerced =
          context.coerce(
              value,
              failed ? Type.ERROR : type,
              new CheckSite(CheckSite.Role.DECLARED_RESULT, value, name));
      failed |= coerced.type().isError() && !value.type().isError();
      return failed ? new Term.Erroneous(coerced) : coerced;
    }
    Kind kind = results.add(value).type().kind();
    return kind.isNumber() || kind == Kind.UNKNOWN ? context.convert(value, type) : value;
  }

  void finish() {
    finished = true;
    if (!annotated) {
      context.unify(results.type(), type, new CheckSite(CheckSite.Role.RESULT, name, name));
    }
    for (Assumption assumed : assumptions) {
      if (!context.unify(
          assumed.type(), type, new CheckSite(CheckSite.Role.RECURSION, assumed.call(), name))) {
        return;
      }
    }
  }
}
