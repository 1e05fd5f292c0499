import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The questions that decide whether a rewrite keeps the meaning. When in doubt, each says no. */
final class Effects {
  /** Whether a term has the same value wherever it stands, and costs one instruction. */
  static boolean isFixed(Term term) {
    return term instanceof Term.Const
        || (term instanceof Term.Load e && e.variable().kind == Binding.Kind.VAL);
  }

  /** Whether a term only gives a value: it cannot print, assign, jump, loop or fail. */
  static boolean isPure(Term term) {
    if (term instanceof Term.Primitive e) {
      return cannotFail(e) && e.operands().stream().allMatch(Effects::isPure);
    }
    if (term instanceof Term.If e) {
      return isPure(e.condition()) && isPure(e.then()) && isPure(e.otherwise());
    }
    if (term instanceof Term.Field e) return isPure(e.value());
    return term instanceof Term.Const || term instanceof Term.Load || term instanceof Term.Lambda;
  }

  private static boolean cannotFail(Term.Primitive e) {
    return switch (e.op()) {
      case ADD, SUB, MUL, NEG, EQ, NE, LT, LE, GT, GE, CONVERT, LENGTH, ORD -> true;
      case DIV, REM ->
          e.type().equals(Type.DOUBLE)
              || (e.operands().get(1) instanceof Term.Const divisor && Folding.isTrue(divisor));
      default -> false;
    };
  }

  /** How often a term reads, assigns or jumps to a binding. */
  static int uses(Term term, Binding wanted) {
    List<Binding> used = new ArrayList<>();
    new Rewriter() {
      @Override
      Binding use(Binding binding) {
        used.add(binding);
        return binding;
      }
    }.rewrite(term);
    return Collections.frequency(used, wanted);
  }

  /** Whether a variable's one use is sure to run, once, with nothing before it that matters. */
  static boolean canMove(Term value, Binding variable, Term body) {
    if (body instanceof Term.Load e) return e.variable() == variable;
    for (Term step : firstSteps(body)) {
      if (uses(step, variable) > 0) return canMove(value, variable, step);
      if (!isFixed(step) && !(isPure(step) && isPure(value))) return false;
    }
    return false;
  }

  /** The parts that a term always runs, in order, before it does anything itself. */
  private static List<Term> firstSteps(Term term) {
    if (term instanceof Term.Primitive e) return e.operands();
    if (term instanceof Term.Call e) return e.arguments();
    if (term instanceof Term.Let e) return List.of(e.value(), e.body());
    if (term instanceof Term.Seq e) return List.of(e.first(), e.rest());
    if (term instanceof Term.If e) return List.of(e.condition());
    if (term instanceof Term.Store e) return List.of(e.value());
    return List.of();
  }
}
