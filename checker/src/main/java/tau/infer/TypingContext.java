package tau.infer;

import java.util.List;
import tau.source.DiagnosticLog;
import tau.source.Span;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.types.Mismatch;
import tau.types.Type;
import tau.types.TypeClass;
import tau.types.Unifier;

/**
 * Where inference is, and the checks that it makes there. A check that fails is reported, and the
 * code that failed it takes the error type.
 *
 * @param level how many {@code fun}s are around this place
 */
record TypingContext(
    Environment environment,
    Unifier unifier,
    Annotations annotations,
    InferredInts ints,
    DiagnosticLog log,
    int level) {

  TypingContext deeper() {
    return new TypingContext(environment, unifier, annotations, ints, log, level + 1);
  }

  Type fresh() {
    return unifier.fresh(level);
  }

  Type instantiate(Meaning meaning, Span use) {
    return unifier.instantiate(meaning.scheme(use), level, use);
  }

  /** Whether the two could be made equal. */
  boolean unify(Type expected, Type found, CheckSite site) {
    try {
      unifier.unify(expected, found);
      ints.unified(expected, found);
      return true;
    } catch (Mismatch mismatch) {
      environment.noteMismatch(mismatch);
      report(mismatch, expected, found, site);
      return false;
    }
  }

  Term require(Term term, TypeClass needed, Span by) {
    try {
      unifier.require(term.type(), needed, by);
      return term;
    } catch (Mismatch mismatch) {
      CheckSite site = new CheckSite(CheckSite.Role.OPERAND, term, by);
      report(mismatch, term.type(), term.type(), site);
      return new Term.Erroneous(term);
    }
  }

  /** Of two uses of a parameter that disagree, the first may be the wrong one. */
  private void report(Mismatch mismatch, Type expected, Type found, CheckSite site) {
    if (!holdsError(expected) && !holdsError(found)) {
      log.add(TypeErrors.describe(mismatch, expected, found, site));
    }
    if (site.term() instanceof Term.Get get && !get.variable().isGlobal()) {
      unifier.retract(get.type());
    }
  }

  private static boolean holdsError(Type type) {
    return type.isError() || type.arguments().stream().anyMatch(Type::isError);
  }

  /** Gives the term the expected type, by widening if both are known numbers. */
  Term coerce(Term value, Type expected, CheckSite site) {
    Term term = environment.convert(value, expected);
    if (term.type().kind().widensTo(expected.kind())) {
      return convert(term, expected);
    }
    return unify(expected, term.type(), site) ? term : new Term.Erroneous(term);
  }

  Term widen(Term term, Type wider) {
    return term.type().kind().widensTo(wider.kind()) ? convert(term, wider) : term;
  }

  Term convert(Term term, Type type) {
    return ints.converted(new Term.Operation(term.span(), type, Primitive.CONVERT, List.of(term)));
  }
}
