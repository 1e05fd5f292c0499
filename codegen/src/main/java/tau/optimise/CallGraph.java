package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.syntax.Symbol;

/** Finds the functions that a program needs: those that its exports and its globals can reach. */
final class CallGraph {
  private final Map<Symbol, CoreFunction> unvisited = new HashMap<>();
  private final List<CoreFunction> needed = new ArrayList<>();

  private CallGraph() {}

  /** Each comes after those that it uses, unless they use it too. */
  static List<CoreFunction> calleesFirst(List<CoreFunction> functions) {
    CallGraph graph = new CallGraph();
    functions.forEach(function -> graph.unvisited.put(function.symbol(), function));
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
      ExprWalker.forEach(function.body(), this::follow);
      needed.add(function);
    }
  }

  private void follow(Expr expr) {
    if (expr instanceof Expr.Call call) {
      reach(call.function());
    } else if (expr instanceof Expr.Closure closure) {
      reach(closure.function());
    }
  }
}
