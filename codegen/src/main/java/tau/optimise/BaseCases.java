package tau.optimise;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.util.Lists;

/**
 * Partial inlining: tests for a recursive function's simplest cases before calling it. About half
 * the nodes of a tree are leaves, so that saves half the calls, even where the function is too
 * large to unroll.
 */
final class BaseCases extends Growth {
  private static final int MAX_CASE = 6;

  /** Tail calls are left alone, since they become jumps. */
  private final Set<Expr> tailCalls = Exprs.identitySet();

  BaseCases(Census census) {
    super("base cases", census);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    if (!Repeats.isTreeRecursive(census)) {
      return function;
    }
    tailCalls.addAll(Tails.of(function.body()));
    return super.rewrite(function);
  }

  @Override
  public Expr visit(Expr.Call node) {
    CoreFunction function = census.function;
    if (node.function() != function.symbol() || tailCalls.contains(node)) {
      return super.visit(node);
    }
    List<Expr> same = Expr.gets(function.params());
    Expr test = guard(new Expr.Call(node.span(), node.type(), node.function(), same));
    if (test == null || !makeRoom(census.of(test).size())) {
      return super.visit(node);
    }
    changed(node.span(), quote(node) + " makes no call for the simplest cases");
    return Copier.inline(function.params(), test, operands(node.arguments()), node.span());
  }

  /**
   * The function's body with the call in place of all but its simple cases; null if it has none.
   */
  private @Nullable Expr guard(Expr call) {
    Expr body = census.function.body();
    if (body instanceof Expr.Switch match && match.subject().isAtom()) {
      List<Expr.Case> simple = Lists.filter(match.cases(), each -> isSimple(each.body()));
      return simple.isEmpty()
          ? null
          : new Expr.Switch(match.span(), match.type(), match.subject(), simple, call);
    }
    if (body instanceof Expr.If test && isSimple(test.condition())) {
      if (isSimple(test.then())) {
        return test.with(test.condition(), test.then(), call);
      } else if (isSimple(test.otherwise())) {
        return test.with(test.condition(), call, test.otherwise());
      }
    }
    return null;
  }

  private boolean isSimple(Expr expr) {
    Census part = census.of(expr);
    return part.size() <= MAX_CASE && part.calls().isEmpty() && effectsOf(expr).isEmpty();
  }
}
