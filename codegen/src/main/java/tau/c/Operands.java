package tau.c;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.typed.Primitive;
import tau.typed.Variable;

/**
 * Names operands to fix their order, which C leaves open: {@code f(x) + g(y)} becomes {@code let t1
 * = f(x) in let t2 = g(y) in t1 + t2}. Each operand that is left can be one C expression, and the
 * operands of a node can run in any order.
 */
final class Operands extends ExprRewriter {
  /** What the variables that this pass makes are called. No name in Tau is like it. */
  static final String TEMPORARY = "#";

  /** C promises only 63 levels of parentheses, and far fewer are readable. */
  private static final int MAX_DEPTH = 12;

  /** An expression's effect, its parts' included, and the height of its tree. */
  record Weight(Ordering effect, int depth) {
    static final Weight NOTHING = new Weight(Ordering.NONE, 0);

    Weight and(Weight other) {
      return new Weight(effect.and(other.effect), Math.max(depth, other.depth));
    }

    boolean needsStatement() {
      return effect == Ordering.ACTS || depth > MAX_DEPTH;
    }
  }

  private record Named(Variable variable, Expr value) {}

  /** A function whose operands are named. */
  record Ordered(CoreFunction tree, IdentityHashMap<Expr, Weight> weights) {
    /** Whether a part of it can be one C expression. */
    boolean isExpression(Expr expr) {
      return !weights.getOrDefault(expr, Weight.NOTHING).needsStatement();
    }
  }

  private final IdentityHashMap<Expr, Weight> weights = new IdentityHashMap<>();
  private List<Named> named = new ArrayList<>();
  private Weight parts = Weight.NOTHING;

  private Operands() {}

  static Ordered name(CoreFunction function) {
    Operands pass = new Operands();
    return new Ordered(pass.rewrite(function), pass.weights);
  }

  @Override
  public Expr rewrite(Expr expr) {
    List<Named> outerNamed = named;
    Weight siblings = parts;
    named = new ArrayList<>();
    parts = Weight.NOTHING;
    Expr result = expr.accept(this);
    Ordering own = named.isEmpty() ? Ordering.ofNode(result) : Ordering.ACTS;
    Weight weight = new Weight(parts.effect.and(own), parts.depth + 1);
    weights.put(result, weight);
    for (int i = named.size() - 1; i >= 0; i--) {
      Named operand = named.get(i);
      result = new Expr.Let(expr.span(), expr.type(), operand.variable, operand.value, result);
      weights.put(result, weight);
    }
    named = outerNamed;
    parts = siblings.and(weight);
    return result;
  }

  @Override
  protected List<Expr> operands(List<Expr> operands) {
    return inOrder(operands, Ordering.NONE);
  }

  /**
   * Decides from right to left, since an operand must be named if its effect conflicts with a later
   * one's.
   *
   * @param after the effect of what C may do while it works out the operands
   */
  private List<Expr> inOrder(List<Expr> operands, Ordering after) {
    List<Expr> rewritten = super.operands(operands);
    Ordering later = after;
    boolean[] early = new boolean[rewritten.size()];
    for (int i = rewritten.size() - 1; i >= 0; i--) {
      Weight weight = weights.getOrDefault(rewritten.get(i), Weight.NOTHING);
      early[i] =
          weight.needsStatement()
              || (weight.effect == Ordering.FAILS && later.atLeast(Ordering.FAILS))
              || (weight.effect == Ordering.READS && later == Ordering.ACTS);
      later = later.and(weight.effect);
    }
    for (int i = 0; i < early.length; i++) {
      if (early[i]) {
        Variable temporary = Variable.temporary(TEMPORARY, rewritten.get(i).type());
        named.add(new Named(temporary, rewritten.get(i)));
        rewritten.set(i, Expr.get(temporary));
      }
    }
    return rewritten;
  }

  private Expr operand(Expr operand) {
    return operands(List.of(operand)).get(0);
  }

  /** In {@code a[i] = v}, C may check the index before it works out the value. */
  @Override
  public Expr visit(Expr.Operation node) {
    Ordering after = node.primitive() == Primitive.STORE ? Ordering.FAILS : Ordering.NONE;
    return new Expr.Operation(
        node.span(), node.type(), node.primitive(), inOrder(node.operands(), after));
  }

  @Override
  public Expr visit(Expr.Field node) {
    return new Expr.Field(
        node.span(), node.type(), operand(node.value()), node.constructor(), node.index());
  }

  @Override
  public Expr visit(Expr.If node) {
    return node.with(operand(node.condition()), rewrite(node.then()), rewrite(node.otherwise()));
  }

  @Override
  public Expr visit(Expr.Switch node) {
    Expr subject = operand(node.subject());
    return super.visit(
        new Expr.Switch(node.span(), node.type(), subject, node.cases(), node.otherwise()));
  }
}
