package tau.optimise;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.core.Expr;
import tau.core.ExprRewriter;
import tau.core.Label;
import tau.syntax.Symbol;
import tau.typed.Constants;
import tau.typed.Effect;
import tau.typed.Primitive;
import tau.typed.Variable;

/** Finds the effects of some code. What it does to its own variables and labels is no effect. */
final class Effects extends ExprRewriter {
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

  private Effects(Census census) {
    this.census = census;
  }

  static Set<Effect> of(Expr expr, Census census) {
    Effects search = new Effects(census);
    search.rewrite(expr);
    return search.found;
  }

  /** The effects of one round of a loop, apart from going round again. */
  static Set<Effect> ofRound(Label loop, Expr round, Census census) {
    Effects search = new Effects(census);
    search.own.add(loop);
    search.rewrite(round);
    return search.found;
  }

  /** The effects of calling a function value. */
  static Set<Effect> ofCalling(Expr function, Census census) {
    Effects search = new Effects(census);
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
    rewrite(lambda.body());
    lambdasEntered--;
  }

  @Override
  public Expr rewrite(Expr expr) {
    if (++nodes <= MAX_NODES) {
      return super.rewrite(expr);
    }
    found.addAll(EnumSet.allOf(Effect.class));
    return expr;
  }

  @Override
  protected Variable bind(Variable variable) {
    if (variable.isMutable()) {
      own.add(variable);
    }
    return variable;
  }

  @Override
  protected Label bind(Label label) {
    own.add(label);
    return label;
  }

  @Override
  public Expr visit(Expr.Get node) {
    return note(node.variable().isMutable() && !own.contains(node.variable()), Effect.READS, node);
  }

  @Override
  public Expr visit(Expr.Assign node) {
    return note(!own.contains(node.variable()), Effect.WRITES, super.visit(node));
  }

  @Override
  public Expr visit(Expr.Call node) {
    if (ListProducer.callsBack(node)) {
      call(node.arguments().get(1));
    } else {
      found.addAll(census.facts.effects.getOrDefault(node.function(), ANYTHING));
    }
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.Apply node) {
    super.visit(node);
    call(node.function());
    return node;
  }

  /** A lambda may hold a new {@code var}, and then no two that are made are alike. */
  @Override
  public Expr visit(Expr.Lambda node) {
    return note(!own.isEmpty(), Effect.READS, node);
  }

  @Override
  public Expr visit(Expr.Operation node) {
    found.addAll(ofPrimitive(node));
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.External node) {
    found.addAll(ANYTHING);
    return super.visit(node);
  }

  @Override
  public Expr visit(Expr.SetField node) {
    return note(true, Effect.BUILDS, super.visit(node));
  }

  @Override
  public Expr visit(Expr.Loop node) {
    return note(true, Effect.LOOPS, super.visit(node));
  }

  @Override
  public Expr visit(Expr.Jump node) {
    return note(!own.contains(node.label()), Effect.JUMPS, super.visit(node));
  }

  @Override
  public Expr visit(Expr.Return node) {
    return note(lambdasEntered == 0, Effect.JUMPS, super.visit(node));
  }

  private Expr note(boolean applies, Effect effect, Expr node) {
    if (applies) {
      found.add(effect);
    }
    return node;
  }
}
