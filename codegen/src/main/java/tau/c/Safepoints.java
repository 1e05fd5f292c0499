package tau.c;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.syntax.Symbol;

/**
 * Knows where the collector may run: at an allocation, at a call of a closure, and at a call of a
 * function that has a safepoint itself.
 */
final class Safepoints {
  private final Set<Symbol> collecting = new HashSet<>();

  Safepoints(CoreProgram program) {
    Map<Symbol, List<Symbol>> callers = new HashMap<>();
    Deque<Symbol> found = new ArrayDeque<>();
    for (CoreFunction function : program.functions()) {
      ExprWalker.forEach(
          function.body(),
          node -> {
            if (node instanceof Expr.Call call) {
              callers
                  .computeIfAbsent(call.function(), f -> new ArrayList<>())
                  .add(function.symbol());
            } else if (isAt(node)) {
              found.add(function.symbol());
            }
          });
    }
    while (!found.isEmpty()) {
      Symbol function = found.remove();
      if (collecting.add(function)) {
        found.addAll(callers.getOrDefault(function, List.of()));
      }
    }
  }

  /** Whether the node itself is one, leaving its parts aside. */
  boolean isAt(Expr node) {
    return node instanceof Expr.Call call
        ? collecting.contains(call.function())
        : node instanceof Expr.Apply || Ordering.allocates(node);
  }
}
