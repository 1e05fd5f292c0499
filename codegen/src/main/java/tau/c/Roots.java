package tau.c;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.Label;
import tau.typed.Variable;

/**
 * Finds the variables of a function that the collector must know of: the references that are used
 * after a safepoint which comes after their binding. The rest can stay in C's own variables.
 *
 * <p>The walk follows the order in which the code runs, and tells the time by counting safepoints.
 */
final class Roots extends ExprRewriter {
  private final Safepoints safepoints;
  private final Set<Label> collectingLoops;
  private final Set<Variable> roots = new HashSet<>();
  private final Map<Variable, Integer> boundAt = new HashMap<>();
  private final Map<Label, Integer> latestAtJumps = new HashMap<>();
  private int now;

  /** The time of the latest safepoint on any path to here; 0 if none, or if no path leads here. */
  private int latest;

  private Roots(Safepoints safepoints, Set<Label> collectingLoops) {
    this.safepoints = safepoints;
    this.collectingLoops = collectingLoops;
  }

  /** A safepoint late in a loop also comes before its start, so a first walk finds such loops. */
  static Set<Variable> of(CoreFunction function, Safepoints safepoints) {
    Roots first = new Roots(safepoints, new HashSet<>());
    first.rewrite(function);
    Roots second = new Roots(safepoints, first.collectingLoops);
    second.rewrite(function);
    return second.roots;
  }

  @Override
  public Expr rewrite(Expr expr) {
    expr.accept(this);
    if (safepoints.isAt(expr)) {
      latest = ++now;
    } else if (expr instanceof Expr.Jump jump) {
      latestAtJumps.merge(jump.label(), latest, Math::max);
      latest = 0;
    } else if (expr instanceof Expr.Return) {
      latest = 0;
    }
    return expr;
  }

  @Override
  protected Variable bind(Variable variable) {
    if (CType.of(variable.type()) == CType.REF) {
      boundAt.put(variable, now);
    }
    return variable;
  }

  @Override
  public Expr visit(Expr.Get node) {
    if (latest > boundAt.getOrDefault(node.variable(), Integer.MAX_VALUE)) {
      roots.add(node.variable());
    }
    return node;
  }

  @Override
  public Expr visit(Expr.Let node) {
    rewrite(node.value());
    bind(node.variable());
    return rewrite(node.body());
  }

  @Override
  public Expr visit(Expr.If node) {
    rewrite(node.condition());
    oneOf(List.of(node.then(), node.otherwise()));
    return node;
  }

  @Override
  public Expr visit(Expr.Switch node) {
    rewrite(node.subject());
    oneOf(node.branches());
    return node;
  }

  private void oneOf(List<Expr> branches) {
    int before = latest;
    int after = 0;
    for (Expr branch : branches) {
      latest = before;
      rewrite(branch);
      after = Math.max(after, latest);
    }
    latest = after;
  }

  @Override
  public Expr visit(Expr.Join node) {
    rewrite(node.body());
    int afterBody = latest;
    latest = latestAtJumps.getOrDefault(node.label(), 0);
    bind(node.label());
    rewrite(node.handler());
    latest = Math.max(latest, afterBody);
    return node;
  }

  @Override
  public Expr visit(Expr.Loop node) {
    operands(node.initial());
    if (collectingLoops.contains(node.label())) {
      latest = ++now;
    }
    int start = now;
    bind(node.label());
    rewrite(node.body());
    if (now > start) {
      collectingLoops.add(node.label());
    }
    return node;
  }
}
