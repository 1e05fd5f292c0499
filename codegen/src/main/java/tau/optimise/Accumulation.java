package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.Label;
import tau.source.Span;
import tau.typed.Constants;
import tau.typed.Primitive;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * Makes a loop of recursion under {@code +} or {@code *} on Int or Long, where the order of the
 * operands does not matter: {@code n * f(n - 1)} multiplies a running total by n and goes round.
 */
final class Accumulation extends LoopMaker {
  private final Primitive operator;

  Accumulation(Census census, Primitive operator) {
    super("recursion to loop", census);
    this.operator = operator;
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    if (!Folding.isWhole(result)
        || !Lists.any(Tails.of(function.body()), tail -> recursiveSide(tail) >= 0)) {
      return function;
    }
    String name = function.symbol().writtenName();
    changed(
        function.symbol().span(), name + " keeps a running total of its " + operator.spelling());
    Variable total = Variable.temporary("total", result);
    Object identity = Constants.widen(operator == Primitive.ADD ? 0 : 1, result.kind());
    Label start = start(List.of(total));
    Expr body = accumulate(function.body(), total, start);
    return loop(start, List.of(Exprs.constant(Span.NONE, identity)), body);
  }

  private boolean recurs(Expr expr) {
    return Lists.any(Tails.of(expr), tail -> isSelfCall(tail) || recursiveSide(tail) >= 0);
  }

  /** The operand that ends in the recursion and can run last, or -1. */
  private int recursiveSide(Expr tail) {
    if (!(tail instanceof Expr.Operation node) || node.primitive() != operator) {
      return -1;
    }
    Expr right = node.operands().get(1);
    return recurs(right)
        ? 1
        : effectsOf(right).isEmpty() && recurs(node.operands().get(0)) ? 0 : -1;
  }

  /** Code for {@code total + expr}, or its like. */
  private Expr accumulate(Expr expr, Variable total, Label start) {
    return Tails.map(
        expr,
        result,
        tail -> {
          if (isSelfCall(tail)) {
            return again(start, (Expr.Call) tail, List.of(Expr.get(total)));
          }
          int side = recursiveSide(tail);
          if (side < 0) {
            return Expr.operation(result, operator, Expr.get(total), tail);
          }
          List<Expr> operands = ((Expr.Operation) tail).operands();
          Variable more = total.copy(result);
          Expr sum = Expr.operation(result, operator, Expr.get(total), operands.get(1 - side));
          return Expr.let(more, sum, accumulate(operands.get(side), more, start));
        });
  }
}
