package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.types.Type;
import tau.util.Lists;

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
    collect(expr, tails);
    return tails;
  }

  private static void collect(Expr expr, List<Expr> tails) {
    List<Expr> parts = valueParts(expr);
    if (parts == null) {
      tails.add(expr);
    } else {
      parts.forEach(part -> collect(part, tails));
    }
  }

  /** An expression with no tails, as one of another type. */
  static Expr retype(Expr endless, Type type) {
    return map(endless, type, UnaryOperator.identity());
  }

  static boolean anyConstructs(Expr expr) {
    return Lists.any(
        of(expr), tail -> tail instanceof Expr.Construct built && !built.fields().isEmpty());
  }

  /** The parts whose value may be that of the whole; null if the expression is itself a tail. */
  private static @Nullable List<Expr> valueParts(Expr expr) {
    if (expr instanceof Expr.Let let) {
      return List.of(let.body());
    } else if (expr instanceof Expr.Sequence sequence) {
      return List.of(sequence.rest());
    } else if (expr instanceof Expr.If choice) {
      return List.of(choice.then(), choice.otherwise());
    } else if (expr instanceof Expr.Switch choice) {
      return choice.branches();
    } else if (expr instanceof Expr.Join join) {
      return List.of(join.body(), join.handler());
    } else if (expr instanceof Expr.Loop loop) {
      return List.of(loop.body());
    }
    boolean leaves =
        expr instanceof Expr.Jump
            || expr instanceof Expr.Return
            || (expr instanceof Expr.Operation stop && stop.primitive().stops());
    return leaves ? List.of() : null;
  }

  @Override
  protected Expr tail(Expr expr) {
    return valueParts(expr) != null ? expr.accept(this) : change.apply(expr);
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
