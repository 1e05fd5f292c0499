package tau.c;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.core.Label;
import tau.typed.Variable;

/**
 * Finds the variables of a function that the collector must know of: the references that are used
 * after a safepoint which comes after their binding. The rest can stay in C's own variables.
 *
 * <p>The walk follows the order in which the code runs, and numbers the safepoints as it meets
 * them.
 */
final class Roots extends ExprWalker {
  private final Safepoints safepoints;
  private final Set<Label> collectingLoops;
  private final Set<Variable> roots = new HashSet<>();
  private final Map<Variable, Integer> boundAt = new HashMap<>();
  private final Map<Label, Integer> latestAtJumps = new HashMap<>();
  private int now;

  /**
   * The number of the latest safepoint on any path to here; 0 if none, or if no path leads here.
   */
  private int latest;

  private Roots(Safepoints safepoints, Set<Label> collectingLoops) {
    this.safepoints = safepoints;
    this.collectingLoops = collectingLoops;
  }

  /** A safepoint late in a loop also comes before its start, so a first walk finds such loops. */
  static Set<Variable> of(CoreFunction function, Safepoints safepoints) {
    Roots first = new Roots(safepoints, new HashSet<>());
    first.walk(function);
    Roots second = new Roots(safepoints, first.collectingLoops);
    second.walk(function);
    return second.roots;
  }

  @Override
  public void walk(Expr expr) {
    if (expr instanceof Expr.Let let) {
      walk(let.value());
      bind(let.variable());
      walk(let.body());
    } else if (expr instanceof Expr.Join join) {
      walkJoin(join);
    } else if (expr instanceof Expr.Loop loop) {
      walkLoop(loop);
    } else {
      super.walk(expr);
    }
    if (safepoints.isAt(expr)) {
      latest = ++now;
    } else if (expr instanceof Expr.Get get
        && latest > boundAt.getOrDefault(get.variable(), Integer.MAX_VALUE)) {
      roots.add(get.variable());
    } else if (expr instanceof Expr.Jump jump) {
      latestAtJumps.merge(jump.label(), latest, Math::max);
      latest = 0;
    } else if (expr instanceof Expr.Return) {
      latest = 0;
    }
  }

  @Override
  protected void bind(Variable variable) {
    if (CType.of(variable.type()) == CType.REF) {
      boundAt.put(variable, now);
    }
  }

  @Override
  protected void walkBranches(List<Expr> branches) {
    int before = latest;
    int after = 0;
    for (Expr branch : branches) {
      latest = before;
      walk(branch);
      after = Math.max(after, latest);
    }
    latest = after;
  }

  private void walkJoin(Expr.Join node) {
    walk(node.body());
    int afterBody = latest;
    latest = latestAtJumps.getOrDefault(node.label(), 0);
    bind(node.label());
    walk(node.handler());
    latest = Math.max(latest, afterBody);
  }

  private void walkLoop(Expr.Loop node) {
    walkAll(node.initial());
    if (collectingLoops.contains(node.label())) {
      latest = ++now;
    }
    int start = now;
    bind(node.label());
    walk(node.body());
    if (now > start) {
      collectingLoops.add(node.label());
    }
  }
}
