package tau.warn;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.prelude.Prelude;
import tau.source.Diagnostic;
import tau.source.DiagnosticLog;
import tau.syntax.Symbol;
import tau.typed.Function;
import tau.typed.Primitive;
import tau.typed.Term;
import tau.typed.TermWalker;
import tau.typed.TypedProgram;
import tau.types.Kind;

/** Warns of a value that is computed, with no other effect, and then not used. */
final class DroppedResults extends TermWalker {
  private final TypedProgram program;
  private final Prelude prelude;
  private final DiagnosticLog log;
  private final Map<Symbol, Function> localFunctions = new HashMap<>();
  private @Nullable Purity purity;

  /** The {@code fn} around this place, if it is the nearest function and is passed to each. */
  private Term.@Nullable Lambda passedToEach;

  private final Set<Term> argumentsOfEach = Collections.newSetFromMap(new IdentityHashMap<>());

  DroppedResults(TypedProgram program, Prelude prelude, DiagnosticLog log) {
    this.program = program;
    this.prelude = prelude;
    this.log = log;
  }

  @Override
  public void walk(Function function) {
    localFunctions.put(function.symbol(), function);
    Term.Lambda outer = passedToEach;
    passedToEach = null;
    super.walk(function);
    passedToEach = outer;
  }

  @Override
  public void walk(Term term) {
    Term.Lambda outer = passedToEach;
    if (term instanceof Term.Lambda lambda) {
      passedToEach = argumentsOfEach.contains(lambda) ? lambda : null;
    } else if (term instanceof Term.Call call && isEach(call.callee())) {
      argumentsOfEach.add(call.arguments().get(1));
    }
    super.walk(term);
    if (term instanceof Term.Sequence sequence) {
      checkDropped(sequence.first());
    } else if (term instanceof Term.While loop) {
      checkDropped(loop.body());
    } else if (term instanceof Term.Lambda lambda
        && passedToEach != null
        && !(lastItem(lambda.body()) instanceof Term.Literal)) {
      checkDropped(lambda.body());
    } else if (term instanceof Term.Return exit && passedToEach != null) {
      checkReturn(exit, passedToEach);
    }
    passedToEach = outer;
  }

  private static boolean isEach(Term callee) {
    return callee instanceof Term.FunctionRef name
        && Prelude.nameOf(name.function()).equals("each");
  }

  /** A bare {@code return} with more of the body after it is how to go on to the next item. */
  private void checkReturn(Term.Return exit, Term.Lambda lambda) {
    if (exit.value().type().kind() != Kind.UNIT || endsWith(lambda.body(), exit)) {
      log.add(
          Diagnostic.warning(
                  exit.span(), "this `return` leaves only the `fn`, whose result `each` drops")
              .note("`each` goes on with the next item.")
              .hint("to stop early, use `find` or `any`, or a `while` loop"));
    }
  }

  @SuppressWarnings("ReferenceEquality") // It asks about one place in the tree.
  private static boolean endsWith(Term whole, Term part) {
    Term last = lastItem(whole);
    if (last instanceof Term.If branch) {
      return endsWith(branch.then(), part) || endsWith(branch.otherwise(), part);
    }
    return last == part;
  }

  /** What gives a block its value, without the conversion that a function's result may have. */
  private static Term lastItem(Term term) {
    if (term instanceof Term.Operation operation && operation.isImplicit()) {
      return lastItem(operation.operands().get(0));
    }
    Term rest = Term.restOfBlock(term);
    return rest == null ? term : lastItem(rest);
  }

  private void checkDropped(Term item) {
    Term term = lastItem(item);
    if (term.type().kind() == Kind.UNIT || term.type().isError() || !term.span().isUsers()) {
      return;
    }
    if (purity == null) {
      purity = new Purity(program, localFunctions, prelude);
    }
    if (purity.isPure(term)) {
      log.add(
          Diagnostic.warning(
                  term.span(), "this result is dropped, and computing it does nothing else")
              .hint(hint(term)));
    }
  }

  private static String hint(Term term) {
    String text = term.span().excerpt(40);
    if (term instanceof Term.Operation operation && operation.primitive() == Primitive.EQUAL) {
      return "`==` compares; `:=` assigns";
    }
    if (term.type().kind() == Kind.FUNCTION
        && !(term instanceof Term.Call)
        && !text.contains(" ")) {
      return "to call it, write `" + text + (term.type().params().isEmpty() ? "()`" : "(...)`");
    }
    if (term instanceof Term.Call call
        && !call.arguments().isEmpty()
        && call.arguments().get(0) instanceof Term.Get subject
        && subject.type().constructor() == term.type().constructor()) {
      String name = subject.variable().name();
      return "it gives a new value, and leaves `"
          + name
          + "` as it was: write `"
          + (subject.variable().isMutable() ? name + " := " : "val changed = ")
          + text
          + "`";
    }
    return "use the value, or drop it on purpose with `val _ = ...`";
  }
}
