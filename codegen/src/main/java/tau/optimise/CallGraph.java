package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.syntax.Symbol;

/** Finds the functions that a program needs: those that its exports and its globals can reach. */
final class CallGraph extends ExprRewriter {
  private final Map<Symbol, CoreFunction> unvisited = new HashMap<>();
  private final List<CoreFunction> needed = new ArrayList<>();

  private CallGraph() {}

  /** Each comes after those that it uses, unless they use it too. */
  static List<CoreFunction> calleesFirst(List<CoreFunction> functions) {
    CallGraph graph = new CallGraph();
    for (CoreFunction function : functions) {
      graph.unvisited.put(function.symbol(), function);
    }
    for (CoreFunction function : functions) {
      if (function.role() != CoreFunction.Role.INTERNAL) {
        graph.reach(function.symbol());
      }
    }
    return graph.needed;
  }

  private void reach(Symbol symbol) {
    CoreFunction function = unvisited.remove(symbol);
    if (function != null) {
      rewrite(function);
      needed.add(function);
    }
  }

  @Override
  public Expr visit(Expr.Call node) {
    reach(node.function());
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Closure node) {
    reach(node.function());
    return super.visit(node);
  }
}
