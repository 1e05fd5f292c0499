package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.core.Label;
import tau.typed.Variable;
import tau.util.Lists;

/** Counts what one function holds: its nodes, and the uses of its variables and labels. */
final class Census extends ExprWalker {
  private static final class Uses {
    int depth;
    int count;
    int opened;
    boolean deeper;
    boolean filledIn;

    @Nullable Expr value;
  }

  final CoreFunction function;
  final Facts facts;
  private final Map<Variable, Uses> variables = new HashMap<>();
  private final Map<Label, List<Expr.Jump>> jumps = new HashMap<>();
  private final List<Expr.Call> calls = new ArrayList<>();
  private final Set<Variable> recursive = new HashSet<>();
  private final Set<Variable> beingDefined = new HashSet<>();
  private int size;
  private boolean loops;
  private boolean returns;
  private boolean recursesDirectly;
  private int inScope;
  private int frame;

  /** How many loops and lambdas stand around the node being counted. */
  private int depth;

  private Census(CoreFunction function, Facts facts) {
    this.function = function;
    this.facts = facts;
  }

  static Census of(CoreFunction function, Facts facts) {
    Census census = new Census(function, facts);
    census.walk(function);
    return census;
  }

  /** The census of another body for the same function. */
  Census of(Expr body) {
    return of(function.with(body), facts);
  }

  int size() {
    return size;
  }

  /** The most variables that are in scope at once. */
  int frame() {
    return frame;
  }

  /** Whether it calls itself other than from a lambda or a loop. */
  boolean recursesDirectly() {
    return recursesDirectly;
  }

  boolean hasLoop() {
    return loops;
  }

  /** Whether it has a {@code return}, other than in a lambda. */
  boolean hasReturn() {
    return returns;
  }

  List<Expr.Call> calls() {
    return calls;
  }

  List<Expr.Call> selfCalls() {
    return Lists.filter(calls, call -> call.function() == function.symbol());
  }

  List<Expr.Jump> jumpsTo(Label label) {
    return jumps.getOrDefault(label, List.of());
  }

  int uses(Variable variable) {
    return usesOf(variable).count;
  }

  /** Whether it is used just once, and not in a loop or a lambda that it is bound outside. */
  boolean isUsedOnce(Variable variable) {
    return uses(variable) == 1 && !usesOf(variable).deeper;
  }

  /** How many of its uses only test its constructor or read a field. */
  int timesOpened(Variable variable) {
    return usesOf(variable).opened;
  }

  /** Whether it is a cell that ConsLoops links to the one before, and fills in later. */
  boolean isFilledIn(Variable variable) {
    return usesOf(variable).filledIn;
  }

  /** Whether it is a local function that mentions itself. */
  boolean isRecursive(Variable variable) {
    return recursive.contains(variable);
  }

  /** The value that a local constant was given; any other expression stands for itself. */
  Expr definition(Expr expr) {
    Expr value = expr instanceof Expr.Get get ? usesOf(get.variable()).value : null;
    return value == null ? expr : value;
  }

  private Uses usesOf(Variable variable) {
    return variables.computeIfAbsent(variable, first -> new Uses());
  }

  @Override
  public void walk(Expr expr) {
    int outer = inScope;
    count(expr);
    if (expr instanceof Expr.Let let) {
      bind(let.variable());
      usesOf(let.variable()).value = let.variable().isMutable() ? null : let.value();
      beingDefined.add(let.variable());
      walk(let.value());
      beingDefined.remove(let.variable());
      walk(let.body());
    } else if (expr instanceof Expr.Lambda lambda) {
      boolean before = returns;
      walkRepeated(lambda.params(), lambda.body());
      returns = before;
    } else if (expr instanceof Expr.Loop loop) {
      walkAll(loop.initial());
      walkRepeated(loop.label().params(), loop.body());
    } else {
      super.walk(expr);
    }
    inScope = outer;
  }

  private void walkRepeated(List<Variable> params, Expr body) {
    depth++;
    bindAll(params);
    walk(body);
    depth--;
  }

  private void count(Expr expr) {
    size++;
    loops |= expr instanceof Expr.Loop;
    returns |= expr instanceof Expr.Return;
    if (expr instanceof Expr.Jump jump) {
      jumps.computeIfAbsent(jump.label(), first -> new ArrayList<>()).add(jump);
    } else if (expr instanceof Expr.Call call) {
      calls.add(call);
      recursesDirectly |= depth == 0 && call.function() == function.symbol();
    } else if (expr instanceof Expr.Field field && field.value() instanceof Expr.Get get) {
      usesOf(get.variable()).opened++;
    } else if (expr instanceof Expr.Switch match && match.subject() instanceof Expr.Get get) {
      usesOf(get.variable()).opened++;
    } else if (expr instanceof Expr.SetField link && link.value() instanceof Expr.Get cell) {
      usesOf(cell.variable()).filledIn = true;
    }
  }

  @Override
  protected void bind(Variable variable) {
    usesOf(variable).depth = depth;
    frame = Math.max(frame, ++inScope);
  }

  @Override
  protected void use(Variable variable) {
    Uses uses = usesOf(variable);
    uses.count++;
    uses.deeper |= depth > uses.depth;
    if (uses.value instanceof Expr.Lambda && beingDefined.contains(variable)) {
      recursive.add(variable);
    }
  }
}
