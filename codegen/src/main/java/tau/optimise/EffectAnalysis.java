package tau.optimise;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.Expr;
import tau.core.ExprWalker;
import tau.core.Label;
import tau.syntax.Symbol;
import tau.typed.Constants;
import tau.typed.Effect;
import tau.typed.Primitive;
import tau.typed.Variable;

/** Finds the effects of some code. What it does to its own variables and labels is no effect. */
final class EffectAnalysis extends ExprWalker {
  /** Larger code is taken to do anything, so that asking about every part of it takes no longer. */
  private static final int MAX_NODES = 600;

  private static final Set<Effect> ANYTHING =
      Set.of(Effect.READS, Effect.WRITES, Effect.TALKS, Effect.FAILS, Effect.LOOPS);

  private final Census census;
  private final Set<Effect> found = EnumSet.noneOf(Effect.class);
  private final Set<Object> own = new HashSet<>();
  private final Set<Variable> beingCalled = new HashSet<>();
  private int nodes;
  private int lambdasEntered;

  private EffectAnalysis(Census census) {
    this.census = census;
  }

  static Set<Effect> of(Expr expr, Census census) {
    EffectAnalysis search = new EffectAnalysis(census);
    search.walk(expr);
    return search.found;
  }

  /** The effects of one round of a loop, apart from going round again. */
  static Set<Effect> ofRound(Label loop, Expr round, Census census) {
    EffectAnalysis search = new EffectAnalysis(census);
    search.own.add(loop);
    search.walk(round);
    return search.found;
  }

  /** The effects of calling a function value. */
  static Set<Effect> ofCalling(Expr function, Census census) {
    EffectAnalysis search = new EffectAnalysis(census);
    search.call(function);
    return search.found;
  }

  /** Records the effects of calling a function. Every loop and recursion of the prelude ends. */
  static void summarise(Census census) {
    Symbol symbol = census.function.symbol();
    census.facts.effects.put(symbol, Set.of(Effect.LOOPS));
    Set<Effect> effects = of(census.function.body(), census);
    effects.removeAll(List.of(Effect.JUMPS, Effect.BUILDS));
    if (!symbol.span().isUsers() && !effects.contains(Effect.TALKS)) {
      effects.remove(Effect.LOOPS);
    }
    census.facts.effects.put(symbol, effects);
  }

  /** The effects of an operation without its operands. A constant divisor is zero or never is. */
  static Set<Effect> ofPrimitive(Expr.Operation node) {
    boolean safeDivision =
        (node.primitive() == Primitive.DIVIDE || node.primitive() == Primitive.REMAINDER)
            && node.operands().get(1) instanceof Expr.Const divisor
            && !divisor.value().equals(Constants.widen(0, divisor.type().kind()));
    return safeDivision ? Set.of() : node.effects();
  }

  private void call(Expr function) {
    Expr known = census.definition(function);
    if (known instanceof Expr.Closure closure) {
      found.addAll(census.facts.effects.getOrDefault(closure.function(), ANYTHING));
    } else if (!(known instanceof Expr.Lambda lambda)) {
      found.addAll(ANYTHING);
    } else if (!(function instanceof Expr.Get name)) {
      enter(lambda);
    } else if (beingCalled.add(name.variable())) {
      enter(lambda);
      beingCalled.remove(name.variable());
    } else {
      found.add(Effect.LOOPS);
    }
  }

  private void enter(Expr.Lambda lambda) {
    lambdasEntered++;
    walk(lambda.body());
    lambdasEntered--;
  }

  @Override
  public void walk(Expr expr) {
    if (++nodes > MAX_NODES) {
      found.addAll(EnumSet.allOf(Effect.class));
      return;
    }
    if (expr instanceof Expr.Lambda) {
      // It may capture a new var, and then no two that are made are alike.
      note(Effect.READS, !own.isEmpty());
      return;
    }
    super.walk(expr);
    if (expr instanceof Expr.Get get) {
      note(Effect.READS, get.variable().isMutable() && !own.contains(get.variable()));
    } else if (expr instanceof Expr.Assign assign) {
      note(Effect.WRITES, !own.contains(assign.variable()));
    } else if (expr instanceof Expr.Operation operation) {
      found.addAll(ofPrimitive(operation));
    } else if (expr instanceof Expr.Call call && ListProducer.callsBack(call)) {
      call(call.arguments().get(1));
    } else if (expr instanceof Expr.Call call) {
      found.addAll(census.facts.effects.getOrDefault(call.function(), ANYTHING));
    } else if (expr instanceof Expr.Apply apply) {
      call(apply.function());
    } else if (expr instanceof Expr.External) {
      found.addAll(ANYTHING);
    } else {
      note(Effect.BUILDS, expr instanceof Expr.SetField);
      note(Effect.LOOPS, expr instanceof Expr.Loop);
      note(Effect.JUMPS, expr instanceof Expr.Jump jump && !own.contains(jump.label()));
      note(Effect.JUMPS, expr instanceof Expr.Return && lambdasEntered == 0);
    }
  }

  private void note(Effect effect, boolean applies) {
    if (applies) {
      found.add(effect);
    }
  }

  @Override
  protected void bind(Variable variable) {
    if (variable.isMutable()) {
      own.add(variable);
    }
  }

  @Override
  protected void bind(Label label) {
    own.add(label);
  }
}
