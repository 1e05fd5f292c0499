package tau.optimise;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.typed.Effect;
import tau.typed.Variable;

/**
 * Forward substitution: moves a value that is used once to where it is used: {@code let x = a in
 * f(x)} becomes {@code f(a)}. That saves a variable, and lets other rewrites see who makes a value
 * and who takes it.
 */
final class Forwarding extends Rewrite {
  /** How many nodes a value with effects may be moved past. */
  private static final int MAX_DISTANCE = 24;

  private final Map<Variable, Expr> moving = new HashMap<>();

  Forwarding(Census census) {
    super("forwarding", census);
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable variable = node.variable();
    if (variable.isMutable() || !census.isUsedOnce(variable) || census.isRecursive(variable)) {
      return super.visit(node);
    }
    Set<Effect> effects = effectsOf(node.value());
    Expr value = rewrite(node.value());
    if (effects.isEmpty()) {
      changed();
      moving.put(variable, value);
      return rewrite(node.body());
    }
    Expr body = rewrite(node.body());
    Move move = new Move(variable, value, effects);
    Expr moved = move.rewrite(body);
    if (!move.arrived) {
      return node.with(value, body);
    }
    changed();
    return moved;
  }

  @Override
  public Expr visit(Expr.Get node) {
    return moving.getOrDefault(node.variable(), node);
  }

  /** Carries a value with effects through the code that is sure to run next, while that is safe. */
  private final class Move extends ExprRewriter {
    private final Variable variable;
    private final Expr value;
    private final Set<Effect> effects;
    private int distance;
    private boolean stopped;
    private boolean arrived;

    Move(Variable variable, Expr value, Set<Effect> effects) {
      this.variable = variable;
      this.value = value;
      this.effects = effects;
    }

    @Override
    public Expr rewrite(Expr expr) {
      stopped |= ++distance > MAX_DISTANCE;
      if (stopped || expr instanceof Expr.Lambda) {
        return expr;
      }
      if (expr.reads(variable)) {
        arrived = true;
        stopped = true;
        return value;
      }
      Expr passed = expr.accept(this);
      stopped = stopped || !Effect.canSwap(effects, effectsOf(expr));
      return passed;
    }

    /** A branch may not run at all, and the body of a loop may run often. */
    @Override
    protected Expr tail(Expr expr) {
      stopped = true;
      return expr;
    }

    @Override
    public Expr visit(Expr.Let node) {
      return Expr.let(node.variable(), rewrite(node.value()), rewrite(node.body()));
    }
  }
}
