package tau.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.core.Expr;
import tau.typed.Effect;
import tau.typed.Variable;
import tau.util.Lists;

/**
 * Finds the pure calls that may run twice with the same arguments. Expressions that are sure to be
 * equal get one Value, such as {@code n - 2} and, after {@code let m = n - 1}, {@code m - 1}.
 */
final class ValueNumbering extends Repeats {
  /** {@code base + offset}, which cannot change during one run of the scope at {@code depth}. */
  static final class Value {
    final int depth;
    final Value base;
    final long offset;

    private Value(int depth, @Nullable Value base, long offset) {
      this.depth = depth;
      this.base = base == null ? this : base;
      this.offset = offset;
    }
  }

  /** A call's value, and the body of the function, lambda or loop in which it stays the same. */
  record PureCall(Expr.Call call, Value value, Expr scope) {}

  private final Facts facts;
  private final Map<Object, Value> values = new HashMap<>();
  private final List<Expr> scopes = new ArrayList<>();
  private final List<PureCall> sites = new ArrayList<>();

  /** The code that gives a loop its value, and so runs only once. */
  private final Set<Expr> exits = Exprs.identitySet();

  /** Stands for the innermost function or lambda; nothing is shared with code outside that. */
  private Value routine = new Value(0, null, 0);

  private ValueNumbering(Facts facts) {
    this.facts = facts;
  }

  static List<PureCall> repeatedCalls(Census census) {
    ValueNumbering numbering = new ValueNumbering(census.facts);
    numbering.enter(census.function.params(), census.function.body());
    return Lists.filter(numbering.sites, site -> numbering.isRepeated(site.value()));
  }

  private void enter(List<Variable> params, Expr body) {
    scopes.add(body);
    bindAll(params);
    walk(body);
    scopes.remove(depth());
  }

  private int depth() {
    return scopes.size() - 1;
  }

  private Value unknown() {
    return new Value(depth(), null, 0);
  }

  private Value valueOf(Expr expr) {
    Long offset = Folding.offset(expr);
    if (offset != null) {
      Value from = valueOf(((Expr.Operation) expr).operands().get(0));
      return plus(from.base, from.offset + offset);
    } else if (expr instanceof Expr.Const constant) {
      return combine(constant.value(), List.of());
    } else if (expr instanceof Expr.Get get && !get.variable().isMutable()) {
      return values.computeIfAbsent(get.variable(), global -> new Value(0, null, 0));
    } else if (expr instanceof Expr.Field field) {
      return combine(List.of(field.constructor(), field.index()), List.of(field.value()));
    } else if (expr instanceof Expr.Operation node
        && Effect.canShare(EffectAnalysis.ofPrimitive(node))) {
      return combine(List.of(node.primitive(), node.type()), node.operands());
    } else if (expr instanceof Expr.Call call && isPure(call)) {
      return combine(call.function(), call.arguments());
    }
    return unknown();
  }

  private Value plus(Value base, long offset) {
    return offset == 0
        ? base
        : values.computeIfAbsent(List.of(base, offset), key -> new Value(base.depth, base, offset));
  }

  private Value combine(Object operator, List<Expr> operands) {
    List<Object> key = new ArrayList<>(List.of(operator, routine));
    int depth = routine.depth;
    for (Expr operand : operands) {
      Value value = valueOf(operand);
      key.add(value);
      depth = Math.max(depth, value.depth);
    }
    values.putIfAbsent(key, new Value(depth, null, 0));
    return Objects.requireNonNull(values.get(key));
  }

  /** List producers are left out, since a shared list could not be fused. */
  private boolean isPure(Expr.Call call) {
    Set<Effect> effects = facts.effects.get(call.function());
    return effects != null && Effect.canShare(effects) && ListProducer.of(call) == null;
  }

  @Override
  protected void bind(Variable variable) {
    values.put(variable, unknown());
  }

  @Override
  public void walk(Expr expr) {
    if (expr instanceof Expr.Let let) {
      bind(let.variable());
      walk(let.value());
      values.put(let.variable(), valueOf(let.value()));
      walk(let.body());
    } else if (expr instanceof Expr.Loop loop) {
      walkAll(loop.initial());
      exits.addAll(Tails.of(loop));
      enter(loop.label().params(), loop.body());
    } else if (expr instanceof Expr.Lambda lambda) {
      Value outer = routine;
      routine = new Value(scopes.size(), null, 0);
      enter(lambda.params(), lambda.body());
      routine = outer;
    } else {
      super.walk(expr);
    }
    if (expr instanceof Expr.Call call && isPure(call)) {
      Value value = valueOf(call);
      sites.add(new PureCall(call, value, scopes.get(value.depth)));
      meet(value);
      // A call that is invariant in its loop is repeated in the next round.
      if (value.depth < depth() && !exits.contains(call)) {
        meet(value);
      }
    }
  }
}
