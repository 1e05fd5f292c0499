package tau.optimise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.Expr;
import tau.core.ExprRewriter;

/** Finds the things that one path through a function can meet twice; rival branches are apart. */
abstract class Repeats extends ExprRewriter {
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
          public Expr visit(Expr.Call call) {
            meet(call.function());
            return super.visit(call);
          }
        };
    repeats.rewrite(census.function);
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
  public Expr visit(Expr.If node) {
    rewrite(node.condition());
    either(List.of(node.then(), node.otherwise()));
    return node;
  }

  @Override
  public Expr visit(Expr.Switch node) {
    rewrite(node.subject());
    either(node.branches());
    return node;
  }

  private void either(List<Expr> branches) {
    int fork = path.size();
    Set<Object> onAny = new HashSet<>();
    for (Expr branch : branches) {
      rewrite(branch);
      List<Object> met = path.subList(fork, path.size());
      onAny.addAll(met);
      met.clear();
    }
    path.addAll(onAny);
  }
}
