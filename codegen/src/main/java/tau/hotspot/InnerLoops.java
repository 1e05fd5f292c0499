package tau.hotspot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.CoreFunction;
import tau.core.CoreProgram;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.ExprWalker;
import tau.core.FreeVariables;
import tau.core.Label;
import tau.core.Renamer;
import tau.optimise.Optimiser;
import tau.optimise.Remark;
import tau.source.Span;
import tau.syntax.Symbol;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * Makes a function of a loop inside a loop. HotSpot compiles a long-running nest by on-stack
 * replacement in its innermost loop, and that code is poor; a loop that is called often is compiled
 * from its top.
 */
public final class InnerLoops extends ExprRewriter {
  private static final int MAX_PARAMETERS = 16;

  /** In nodes. Leaving larger functions alone keeps the time linear. */
  private static final int MAX_SIZE = 2000;

  private final List<Remark> remarks;

  /** The functions that call no other, and so cannot recurse through a loop's new frame. */
  private final Set<Symbol> leaves = new HashSet<>();

  private Summary whole = new Summary(Expr.unit());

  /** The variables that each round of the loop around this node makes anew; null outside loops. */
  private @Nullable Set<Variable> perRound;

  private InnerLoops(CoreProgram program, List<Remark> earlier) {
    remarks = new ArrayList<>(earlier);
    for (CoreFunction function : program.functions()) {
      Summary body = new Summary(function.body());
      if (body.callees.isEmpty() && !body.callsUnknown) {
        leaves.add(function.symbol());
      }
    }
  }

  public static Optimiser.Result run(Optimiser.Result optimised) {
    InnerLoops pass = new InnerLoops(optimised.program(), optimised.remarks());
    return new Optimiser.Result(pass.rewrite(optimised.program()), pass.remarks);
  }

  @Override
  public CoreFunction rewrite(CoreFunction function) {
    whole = new Summary(function.body());
    return whole.size > MAX_SIZE ? function : super.rewrite(function);
  }

  @Override
  protected Variable bind(Variable variable) {
    if (perRound != null) {
      perRound.add(variable);
    }
    return variable;
  }

  @Override
  public Expr visit(Expr.Lambda node) {
    Set<Variable> outer = perRound;
    perRound = null;
    Expr lambda = super.visit(node);
    perRound = outer;
    return lambda;
  }

  /** A {@code var} that the loop sets for later code becomes the result. There can be only one. */
  @Override
  public Expr visit(Expr.Loop node) {
    List<Expr> initial = operands(node.initial());
    Set<Variable> outer = perRound;
    perRound = new HashSet<>();
    Expr.Loop loop =
        new Expr.Loop(node.span(), node.type(), node.label(), initial, rewrite(node.body()));
    perRound = outer;
    Summary inside = new Summary(node);
    if (outer == null || !canMove(node, inside)) {
      return loop;
    }
    List<Variable> results = Lists.filter(FreeVariables.of(node), inside.assigned::contains);
    results.removeIf(each -> outer.contains(each) && inside.uses(each) >= whole.uses(each));
    if (results.isEmpty()) {
      return call(loop, loop);
    }
    return results.size() == 1 && node.type().kind() == Kind.UNIT
        ? new Expr.Assign(
            Span.NONE, results.get(0), call(loop, Expr.then(loop, Expr.get(results.get(0)))))
        : loop;
  }

  /** Data and closures stay, since escape analysis removes only what never leaves a method. */
  private boolean canMove(Expr.Loop loop, Summary inside) {
    if (inside.jumpsOut || inside.callsUnknown || !leaves.containsAll(inside.callees)) {
      return false;
    }
    List<Type> crossing = Variable.typesOf(List.copyOf(FreeVariables.of(loop)));
    crossing.add(loop.type());
    return crossing.size() <= MAX_PARAMETERS
        && !Lists.any(crossing, type -> type.kind() == Kind.DATA || type.kind() == Kind.FUNCTION);
  }

  /** <code>{ val x0 = x; fun Loop() = { var x = x0; code }; Loop() }</code>, for each var x. */
  private Expr call(Expr.Loop loop, Expr code) {
    Span place = loop.span().isUsers() ? loop.span() : loop.body().span();
    if (place.isUsers()) {
      remarks.add(new Remark(place, "inner loops", "the inner loop becomes a function"));
    }
    List<Variable> variables = Lists.filter(FreeVariables.of(code), Variable::isMutable);
    List<Variable> values = Lists.map(variables, each -> Variable.temporary("value", each.type()));
    Expr body = new Renamer().rewrite(Expr.let(variables, Expr.gets(values), code));
    Variable name = Variable.temporary("Loop", Type.function(List.of(), code.type()));
    Expr lambda = new Expr.Lambda(Span.NONE, name.type(), List.of(), body);
    Expr call = new Expr.Apply(Span.HIDDEN, code.type(), Expr.get(name), List.of());
    return Expr.let(values, Expr.gets(variables), Expr.let(name, lambda, call));
  }

  /** What some code uses, assigns and calls. */
  private static final class Summary extends ExprWalker {
    private final Map<Variable, Integer> uses = new HashMap<>();
    private final Set<Label> labels = new HashSet<>();
    final Set<Variable> assigned = new HashSet<>();
    final Set<Symbol> callees = new HashSet<>();
    boolean callsUnknown;
    boolean jumpsOut;
    int size;

    Summary(Expr code) {
      walk(code);
    }

    int uses(Variable variable) {
      return uses.getOrDefault(variable, 0);
    }

    @Override
    public void walk(Expr expr) {
      size++;
      if (expr instanceof Expr.Assign assign) {
        assigned.add(assign.variable());
      } else if (expr instanceof Expr.Call call) {
        callees.add(call.function());
      }
      callsUnknown |= expr instanceof Expr.Apply || expr instanceof Expr.Lambda;
      jumpsOut |= expr instanceof Expr.Return;
      jumpsOut |= expr instanceof Expr.Jump jump && !labels.contains(jump.label());
      super.walk(expr);
    }

    @Override
    protected void bind(Label label) {
      labels.add(label);
    }

    @Override
    protected void use(Variable variable) {
      uses.put(variable, uses(variable) + 1);
    }
  }
}
