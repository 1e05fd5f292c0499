package tau.optimise;

import java.util.HashSet;
import java.util.Set;
import tau.core.Expr;
import tau.typed.Effect;
import tau.typed.Variable;

/**
 * Removes what is never used or never reached. It works backwards through a block, so that a value
 * that only dead code uses goes in the same pass.
 */
final class DeadCode extends Rewrite {
  private final Set<Variable> live = new HashSet<>();

  DeadCode(Census census) {
    super("dead code", census);
  }

  @Override
  protected Variable use(Variable variable) {
    live.add(variable);
    return variable;
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable variable = node.variable();
    Expr body = rewrite(node.body());
    if (live.contains(variable)) {
      return node.with(rewrite(node.value()), body);
    }
    String verdict = Effect.canDrop(effectsOf(node.value())) ? "" : ", but its effects are";
    changed(variable.span(), variable.name() + " is not needed" + verdict);
    return before(node.value(), body);
  }

  @Override
  public Expr visit(Expr.Sequence node) {
    if (Tails.of(node.first()).isEmpty()) {
      changed(node.rest().span(), quote(node.rest()) + " is never reached");
      return Tails.retype(rewrite(node.first()), node.type());
    }
    return before(node.first(), rewrite(node.rest()));
  }

  private Expr before(Expr unused, Expr rest) {
    if (!Effect.canDrop(effectsOf(unused))) {
      return Expr.then(rewrite(unused), rest);
    }
    changed();
    return rest;
  }
}
