package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.core.Renamer;
import tau.source.Span;
import tau.typed.Effect;
import tau.typed.Variable;
import tau.types.Type;

/**
 * Copies a function's body to stand in place of a call. A {@code return} becomes a jump to the end
 * of the copy. The prelude has no lines of its own, so its loops, and whatever in it can fail, take
 * the call's.
 */
final class Copier extends Renamer {
  private final Span call;
  private final Label exit;
  private boolean returns;
  private int lambdas;

  private Copier(Span call, Type result) {
    this.call = call;
    this.exit = new Label("Return", List.of(Variable.temporary("result", result)));
  }

  /** {@code let param = argument in ... body} */
  static Expr inline(List<Variable> params, Expr body, List<Expr> arguments, Span call) {
    Copier copier = new Copier(call, body.type());
    List<Variable> copies = copier.bindAll(params);
    Expr copy = copier.rewrite(body);
    Expr result = Expr.get(copier.exit.params().get(0));
    Expr whole = new Expr.Join(Span.NONE, body.type(), copier.exit, copy, result);
    return Expr.let(copies, arguments, copier.returns ? whole : copy);
  }

  static Expr inline(CoreFunction function, List<Expr> arguments, Span call) {
    return inline(function.params(), function.body(), arguments, call);
  }

  @Override
  protected Span span(Expr node) {
    if (node.span().isUsers() || lambdas > 0) {
      return node.span();
    }
    boolean mayFail =
        node instanceof Expr.Call
            || node instanceof Expr.Apply
            || node instanceof Expr.External
            || (node instanceof Expr.Operation operation
                && EffectAnalysis.ofPrimitive(operation).contains(Effect.FAILS));
    return mayFail || node instanceof Expr.Loop ? call : Span.NONE;
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    lambdas++;
    Expr copy = super.visit(node);
    lambdas--;
    return copy;
  }

  @Override
  public Expr visit(Expr.Return node) {
    if (lambdas > 0) {
      return super.visit(node);
    }
    returns = true;
    return new Expr.Jump(span(node), node.type(), exit, List.of(rewrite(node.value())));
  }
}
