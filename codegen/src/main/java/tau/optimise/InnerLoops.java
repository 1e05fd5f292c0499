package tau.optimise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.core.FreeVariables;
import tau.core.Renamer;
import tau.source.Span;
import tau.typed.Effect;
import tau.typed.Variable;
import tau.types.Kind;
import tau.types.Type;

/**
 * Makes a function of a loop inside a loop. HotSpot compiles a long-running nest by jumping into
 * its innermost loop, and that code is poor; a loop that is called often is compiled from its top.
 */
final class InnerLoops extends Rewrite {
  private static final int MAX_PARAMETERS = 16;

  /** The variables that each round of the loop around this node makes anew; null outside loops. */
  private @Nullable Set<Variable> perRound;

  InnerLoops(Census census) {
    super("inner loops", census);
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

  @Override
  public Expr visit(Expr.Loop node) {
    List<Expr> initial = operands(node.initial());
    Set<Variable> outer = perRound;
    perRound = new HashSet<>();
    Expr.Loop loop =
        new Expr.Loop(node.span(), node.type(), node.label(), initial, rewrite(node.body()));
    perRound = outer;
    if (outer == null || !canLeave(node)) {
      return loop;
    }
    Census inside = census.of(node);
    List<Variable> results = new ArrayList<>();
    for (Variable variable : FreeVariables.of(node)) {
      if (inside.isAssigned(variable)
          && (inside.uses(variable) < census.uses(variable) || !outer.contains(variable))) {
        results.add(variable);
      }
    }
    if (results.isEmpty()) {
      return call(loop, loop);
    }
    return results.size() == 1 && node.type().kind() == Kind.UNIT
        ? new Expr.Assign(
            Span.NONE, results.get(0), call(loop, Exprs.then(loop, Expr.get(results.get(0)))))
        : loop;
  }

  /**
   * It must not jump out or recurse. Data and closures stay, since HotSpot can often do without
   * building what never leaves a method.
   */
  private boolean canLeave(Expr.Loop loop) {
    Set<Effect> effects = effectsOf(loop);
    if (effects.contains(Effect.JUMPS) || effects.contains(Effect.TALKS)) {
      return false;
    }
    List<Type> crossing = Variable.typesOf(List.copyOf(FreeVariables.of(loop)));
    crossing.add(loop.type());
    for (Type type : crossing) {
      if (type.kind() == Kind.DATA || type.kind() == Kind.FUNCTION) {
        return false;
      }
    }
    return crossing.size() <= MAX_PARAMETERS && census.of(loop).selfCalls().isEmpty();
  }

  /** <code>{ val x0 = x; fun Loop() = { var x = x0; code }; Loop() }</code>, for each var x. */
  private Expr call(Expr.Loop loop, Expr code) {
    changed(loop.body().span(), "the inner loop becomes a function");
    List<Variable> variables = new ArrayList<>(FreeVariables.of(code));
    variables.removeIf(variable -> !variable.isMutable());
    List<Variable> values = Exprs.temporaries("value", Variable.typesOf(variables));
    Expr body = new Renamer().rewrite(Expr.let(variables, Exprs.gets(values), code));
    Variable name = Variable.temporary("Loop", Type.function(List.of(), code.type()));
    Expr lambda = new Expr.Lambda(Span.NONE, name.type(), List.of(), body);
    Expr call = new Expr.Apply(Span.HIDDEN, code.type(), Expr.get(name), List.of());
    return Expr.let(values, Exprs.gets(variables), Expr.let(name, lambda, call));
  }
}
