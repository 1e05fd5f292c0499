package tau.optimise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.Expr;
import tau.core.ExprWalker;

/** Finds the things that one path through a function can meet twice. */
abstract class Repeats extends ExprWalker {
  private final List<Object> path = new ArrayList<>();
  private final Set<Object> repeated = new HashSet<>();

  /** Whether a function that is not huge may call itself twice in one call. */
  static boolean isTreeRecursive(Census census) {
    if (census.selfCalls().size() < 2 || census.size() > Growth.MAX_SIZE) {
      return false;
    }
    Repeats repeats =
        new Repeats() {
          @Override
          public void walk(Expr expr) {
            if (expr instanceof Expr.Call call) {
              meet(call.function());
            }
            super.walk(expr);
          }
        };
    repeats.walk(census.function);
    return repeats.isRepeated(census.function.symbol());
  }

  final void meet(Object thing) {
    if (path.contains(thing)) {
      repeated.add(thing);
    } else {
      path.add(thing);
    }
  }

  final boolean isRepeated(Object thing) {
    return repeated.contains(thing);
  }

  @Override
  protected void walkBranches(List<Expr> branches) {
    int fork = path.size();
    Set<Object> onAny = new HashSet<>();
    for (Expr branch : branches) {
      walk(branch);
      List<Object> met = path.subList(fork, path.size());
      onAny.addAll(met);
      met.clear();
    }
    path.addAll(onAny);
  }
}
