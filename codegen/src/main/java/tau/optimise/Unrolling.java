package tau.optimise;

import tau.core.CoreFunction;
import tau.core.Expr;
import tau.syntax.Symbol;

/**
 * Inlines a small function into itself, if it calls itself twice on one path. That halves the depth
 * of the calls, and may bring two equal calls into view for Sharing.
 */
final class Unrolling extends Growth {
  private static final int MAX_UNROLLED = 400;

  Unrolling(Census census) {
    super("unrolling", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    int calls = census.selfCalls().size();
    if (calls < 2 || census.size() * (calls + 1) > MAX_UNROLLED || !branches()) {
      return function;
    }
    changed(function.symbol().span(), nameOf(function.symbol()) + " does two levels in each call");
    return super.rewrite(function);
  }

  private boolean branches() {
    Symbol self = census.function.symbol();
    Repeats repeats =
        new Repeats() {
          @Override
          public Expr visit(Expr.Call call) {
            super.visit(call);
            meet(call.function());
            return call;
          }
        };
    repeats.rewrite(census.function);
    return repeats.isRepeated(self);
  }

  @Override
  public Expr visit(Expr.Call node) {
    return node.function() == census.function.symbol()
        ? Copier.inline(census.function, operands(node.arguments()), node.span())
        : super.visit(node);
  }
}
