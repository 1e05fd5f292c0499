package tau.optimise;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;

/**
 * Tests for a recursive function's simplest cases before calling it. About half the nodes of a tree
 * are leaves, so that saves half the calls, even where the function is too large to unroll.
 */
final class BaseCases extends Growth {
  private static final int MAX_CASE = 6;

  private final List<Expr.Case> simple = new ArrayList<>();

  /** These become jumps anyway. */
  private final Set<Expr> tailCalls = Exprs.identitySet();

  BaseCases(Census census) {
    super("base cases", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    if (!(function.body() instanceof Expr.Switch match && match.subject().isAtom())
        || !Repeats.isTreeRecursive(census)) {
      return function;
    }
    for (Expr.Case each : match.cases()) {
      Census part = census.of(each.body());
      if (part.size() <= MAX_CASE && part.calls().isEmpty()) {
        simple.add(each);
      }
    }
    tailCalls.addAll(Tails.of(match));
    return simple.isEmpty() ? function : super.rewrite(function);
  }

  @Override
  public Expr visit(Expr.Call node) {
    CoreFunction function = census.function;
    if (node.function() != function.symbol()
        || tailCalls.contains(node)
        || !makeRoom(MAX_CASE * (simple.size() + node.arguments().size()))) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " makes no call for the simplest cases");
    Expr.Switch match = (Expr.Switch) function.body();
    Expr call =
        new Expr.Call(node.span(), node.type(), node.function(), Exprs.gets(function.params()));
    Expr test = new Expr.Switch(match.span(), match.type(), match.subject(), simple, call);
    return Copier.inline(function.params(), test, operands(node.arguments()), node.span());
  }
}
