package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.types.Type;

/**
 * Works on the tails of an expression: the innermost parts that give its value, as {@code b} and
 * {@code d} do in <code>if a then b else { c; d }</code>. A jump gives no value, and is no tail.
 */
final class Tails extends ExprRewriter {
  private final Type type;
  private final UnaryOperator<Expr> change;

  private Tails(Type type, UnaryOperator<Expr> change) {
    this.type = type;
    this.change = change;
  }

  /** Changes each tail into an expression of the given type. */
  static Expr map(Expr expr, Type type, UnaryOperator<Expr> change) {
    return new Tails(type, change).tail(expr);
  }

  /** Empty if the expression never gives a value. */
  static List<Expr> of(Expr expr) {
    List<Expr> tails = new ArrayList<>();
    map(
        expr,
        expr.type(),
        tail -> {
          tails.add(tail);
          return tail;
        });
    return tails;
  }

  /** An expression with no tails, as one of another type. */
  static Expr retype(Expr endless, Type type) {
    return map(endless, type, UnaryOperator.identity());
  }

  static boolean anyConstructs(Expr expr) {
    for (Expr tail : of(expr)) {
      if (tail instanceof Expr.Construct built && !built.fields().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isControl(Expr expr) {
    return expr instanceof Expr.Let
        || expr instanceof Expr.Sequence
        || expr instanceof Expr.If
        || expr instanceof Expr.Switch
        || expr instanceof Expr.Join
        || expr instanceof Expr.Loop
        || expr instanceof Expr.Jump
        || expr instanceof Expr.Return
        || (expr instanceof Expr.Operation stop && stop.primitive().stops());
  }

  @Override
  protected Expr tail(Expr expr) {
    return isControl(expr) ? expr.accept(this) : change.apply(expr);
  }

  @Override
  public Expr rewrite(Expr expr) {
    return expr;
  }

  @Override
  protected Type type(Expr node) {
    return type;
  }
}
