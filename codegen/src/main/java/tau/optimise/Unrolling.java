package tau.optimise;

import java.util.List;
import java.util.Objects;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.util.Lists;

/**
 * Inlines a small function into itself, if it calls itself twice on one path. That halves the depth
 * of the calls, and may bring two equal calls into view for Sharing.
 */
final class Unrolling extends Rewrite {
  private static final int MAX_UNROLLED = 400;

  Unrolling(Census census) {
    super("unrolling", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    int size = census.size() * (census.selfCalls().size() + 1);
    if (size > MAX_UNROLLED || !Repeats.isTreeRecursive(census) || callsALoop()) {
      return function;
    }
    changed(
        function.symbol().span(),
        function.symbol().writtenName() + " does two levels in each call");
    return super.rewrite(function);
  }

  /** If it does, the time goes in that loop, and unrolling only adds code. */
  private boolean callsALoop() {
    List<Census> callees = Lists.map(census.calls(), call -> facts.finished.get(call.function()));
    return Lists.any(Lists.filter(callees, Objects::nonNull), Census::hasLoop);
  }

  @Override
  public Expr visit(Expr.Call node) {
    return node.function() == census.function.symbol()
        ? Copier.inline(census.function, operands(node.arguments()), node.span())
        : super.visit(node);
  }
}
