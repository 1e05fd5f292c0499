import java.util.HashSet;
import java.util.Set;

/** Turns a function's call of itself into a jump, where the call's value is the function's own. */
final class TailCalls extends Rewriter {
  private final Function function;

  /** The labels after which the function only returns. */
  private final Set<Binding> ends = new HashSet<>();

  private TailCalls(Function function) {
    this.function = function;
  }

  static Function find(Function function) {
    Term body = new TailCalls(function).tail(function.body());
    return new Function(function.binding(), function.params(), body);
  }

  /** Rewrites a term in tail position. */
  private Term tail(Term term) {
    if (term instanceof Term.Call e && e.function() == function.binding()) {
      return new Term.TailCall(e.type(), function.params(), rewrite(e.arguments()));
    } else if (term instanceof Term.If e) {
      return new Term.If(rewrite(e.condition()), tail(e.then()), tail(e.otherwise()));
    } else if (term instanceof Term.Let e) {
      return new Term.Let(e.variable(), rewrite(e.value()), tail(e.body()));
    } else if (term instanceof Term.Seq e) {
      return new Term.Seq(rewrite(e.first()), tail(e.rest()));
    } else if (term instanceof Term.Labelled e) {
      ends.add(e.end());
      return new Term.Labelled(e.end(), tail(e.body()));
    }
    return rewrite(term);
  }

  /** The operand of a {@code return} is in tail position, wherever the {@code return} stands. */
  @Override
  public Term visit(Term.Jump e) {
    if (!ends.contains(e.label())) return super.visit(e);
    return new Term.Jump(e.type(), e.label(), tail(e.value()));
  }
}
