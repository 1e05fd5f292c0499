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
import tau.core.ExprRewriter;
import tau.core.Label;
import tau.typed.Variable;

/** Counts what one function holds: its nodes, and the uses of its variables and labels. */
final class Census extends ExprRewriter {
  private static final class Uses {
    int depth;
    int count;
    int opened;
    boolean deeper;
    boolean filledIn;
    boolean assigned;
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
    census.rewrite(function);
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
    List<Expr.Call> own = new ArrayList<>();
    for (Expr.Call call : calls) {
      if (call.function() == function.symbol()) {
        own.add(call);
      }
    }
    return own;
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

  boolean isAssigned(Variable variable) {
    return usesOf(variable).assigned;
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
    Uses uses = variables.get(variable);
    if (uses == null) {
      uses = new Uses();
      variables.put(variable, uses);
    }
    return uses;
  }

  @Override
  public Expr rewrite(Expr expr) {
    int outer = inScope;
    size++;
    super.rewrite(expr);
    inScope = outer;
    return expr;
  }

  @Override
  protected Variable bind(Variable variable) {
    usesOf(variable).depth = depth;
    frame = Math.max(frame, ++inScope);
    return variable;
  }

  @Override
  protected Variable use(Variable variable) {
    Uses uses = usesOf(variable);
    uses.count++;
    uses.deeper |= depth > uses.depth;
    if (uses.value instanceof Expr.Lambda && beingDefined.contains(variable)) {
      recursive.add(variable);
    }
    return variable;
  }

  @Override
  public Expr visit(Expr.Let node) {
    Variable variable = bind(node.variable());
    usesOf(variable).value = variable.isMutable() ? null : node.value();
    beingDefined.add(variable);
    rewrite(node.value());
    beingDefined.remove(variable);
    rewrite(node.body());
    return node;
  }

  @Override
  public Expr visit(Expr.Assign node) {
    usesOf(node.variable()).assigned = true;
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    boolean before = returns;
    depth++;
    super.visit(node);
    depth--;
    returns = before;
    return node;
  }

  @Override
  public Expr visit(Expr.Loop node) {
    loops = true;
    operands(node.initial());
    depth++;
    bind(node.label());
    rewrite(node.body());
    depth--;
    return node;
  }

  @Override
  public Expr visit(Expr.Jump node) {
    jumps.putIfAbsent(node.label(), new ArrayList<>());
    jumpsTo(node.label()).add(node);
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Return node) {
    returns = true;
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Call node) {
    calls.add(node);
    recursesDirectly |= depth == 0 && node.function() == function.symbol();
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Field node) {
    open(node.value());
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Switch node) {
    open(node.subject());
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.SetField node) {
    if (node.value() instanceof Expr.Get cell) {
      usesOf(cell.variable()).filledIn = true;
    }
    return super.visit(node);
  }

  private void open(Expr value) {
    if (value instanceof Expr.Get get) {
      usesOf(get.variable()).opened++;
    }
  }
}
