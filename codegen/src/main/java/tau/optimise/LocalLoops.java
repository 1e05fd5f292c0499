package tau.optimise;

import java.util.List;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.syntax.Symbol;
import tau.typed.Variable;

/**
 * Makes loops of a local function's recursion, by treating it for a moment as a top-level one. If
 * no recursion is left, Inlining can then move it to where it is called.
 */
final class LocalLoops extends Rewrite {
  LocalLoops(Census census) {
    super("recursion to loop", census);
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable name = node.variable();
    if (!census.isRecursive(name) || census.size() > Growth.MAX_SIZE) {
      return super.visit(node);
    }
    Expr.Lambda lambda = (Expr.Lambda) rewrite(node.value());
    Symbol symbol = Symbol.function(name.name(), name.span());
    Expr body = calling(symbol, name, lambda.body());
    CoreFunction function =
        new CoreFunction(symbol, CoreFunction.Role.INTERNAL, lambda.params(), body.type(), body);
    CoreFunction looped = LoopMaker.makeLoops(Census.of(function, facts)).function;
    if (looped.body() != body) {
      changed();
      body = Specialisation.callingLocally(looped, name, List.of());
      lambda = new Expr.Lambda(lambda.span(), lambda.type(), looped.params(), body);
    }
    return Expr.let(name, lambda, rewrite(node.body()));
  }

  private static Expr calling(Symbol symbol, Variable name, Expr body) {
    return new ExprRewriter() {
      @Override
      public Expr visit(Expr.Apply call) {
        return call.function().reads(name)
            ? new Expr.Call(call.span(), call.type(), symbol, operands(call.arguments()))
            : super.visit(call);
      }
    }.rewrite(body);
  }
}
