package tau.generator;

import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.List;
import java.util.Objects;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.types.Kind;
import tau.types.Type;

/**
 * Writes an expression of a wanted type: the typing rules, read from conclusion to premises.
 *
 * <p>Tau widens a number only where both types are already known, so the generator must know what
 * inference knows. An {@link #exact} expression tells inference its whole type. A {@link #fitting}
 * one may be narrower, or leave something open as {@code []} does, and so stands only where
 * something else decides the type.
 */
final class Expressions {
  private Expressions() {}

  static Exp exact(Type type, Context context) {
    if (context.size() <= 0) {
      return leaf(type, context);
    }
    Dice dice = context.dice();
    boolean writable = context.types().canWrite(type);
    boolean indexed = context.has(Feature.ARRAY) && context.types().canBeItem(type);
    boolean inArray = !context.values(Type.array(type)).isEmpty();
    return dice.either(20, () -> Operations.giving(type, context))
        .or(10, context.has(Feature.CALL), () -> Calls.giving(type, context))
        .or(4, context.has(Feature.IF), () -> conditional(type, context))
        .or(3, context.has(Feature.LET), () -> let(type, context))
        .or(3, context.has(Feature.BLOCK), () -> Block.giving(type, context))
        .or(3, context.has(Feature.BLOCK), () -> afterEffect(type, context))
        .or(4, context.has(Feature.MATCH), () -> Matches.giving(type, context))
        .or(inArray ? 8 : 1, indexed && writable, () -> item(type, context))
        .or(1, context.has(Feature.CLOSURE) && writable, () -> Calls.computed(type, context))
        .or(1, Idioms.hasPipelines(context) && writable, () -> Idioms.pipeline(type, context))
        .or(1, Totals.canGive(type, context), () -> Totals.giving(type, context))
        .or(1, context.has(Feature.LET), () -> Idioms.repeated(type, context))
        .get();
  }

  static Exp fitting(Type type, Context context) {
    Dice dice = context.dice();
    List<Type> narrower = context.types().narrower(type);
    return dice.either(30, () -> exact(type, context))
        .or(20, !narrower.isEmpty(), () -> exact(dice.pick(narrower), context))
        .or(10, type.kind() == Kind.DATA, () -> Values.open(type, context))
        .or(1, context.canJump() && context.size() > 0 && dice.oneIn(2), () -> jump(context))
        .or(1, context.has(Feature.TEXT) && dice.takesRisk(), () -> stop(context))
        .get();
  }

  /** Expressions that meet, as operands or branches do, and have this type together. */
  static List<Exp> meeting(int count, Type type, Context context) {
    List<Exp> all =
        context.dice().several(count - 1, count - 1, () -> fitting(type, context.part(count)));
    all.add(context.dice().between(0, count - 1), exact(type, context.part(count)));
    return all;
  }

  private static Exp leaf(Type type, Context context) {
    List<Binding> values = context.values(type);
    boolean named = !values.isEmpty() && (type.kind() == Kind.UNKNOWN || !context.dice().oneIn(3));
    return named ? use(context.dice().pickLate(values).name()) : Values.of(type, context);
  }

  /** A Bool or a number. */
  static Exp condition(Context context) {
    Dice dice = context.dice();
    Types types = context.types();
    return dice.either(1, () -> exact(types.any(context, types::isNumber), context))
        .or(1, () -> binary(exact(Type.INT, context), "%", literal(2)))
        .or(6, context.has(Feature.BOOL), () -> Operations.giving(Type.BOOL, context))
        .or(2, context.has(Feature.BOOL), () -> exact(Type.BOOL, context))
        .get();
  }

  /** An Int from 0 to {@code most}, which is even. */
  static Exp small(int most, Context context) {
    if (context.size() <= 0 || context.dice().oneIn(2)) {
      return literal(context.dice().between(0, most));
    }
    Exp signed = binary(exact(Type.INT, context.part(1)), "%", literal(most / 2 + 1));
    return binary(signed, "+", literal(most / 2));
  }

  /** Within an array or a string of three items, unless this program takes risks. */
  static Exp position(Context context) {
    return context.dice().takesRisk() ? exact(Type.INT, context) : small(2, context);
  }

  /** {@code let name: Type = value in name}, which makes a fitting expression exact. */
  static Exp ascribed(Exp value, Type type, Context context) {
    String name = RandomNames.fresh(context);
    return new Exp.Let(
        NONE, Synthetic.param(name, context.types().annotation(type)), value, use(name));
  }

  static Exp jump(Context context) {
    return context.result() == null || (context.inLoop() && !context.dice().oneIn(4))
        ? context.dice().pick(List.of(new Exp.Break(NONE), new Exp.Continue(NONE)))
        : leave(Objects.requireNonNull(context.result()), context);
  }

  private static Exp leave(Type result, Context context) {
    boolean bare = result.equals(Type.UNIT) && context.dice().oneIn(2);
    return new Exp.Return(NONE, bare ? null : fitting(result, context.part(2)));
  }

  private static Exp stop(Context context) {
    return context.has(Extra.PRELUDE) && context.dice().oneIn(4)
        ? call("exit", small(4, context.part(2)))
        : call("fail", exact(Type.STRING, context.part(2)));
  }

  private static Exp conditional(Type type, Context context) {
    Exp condition = condition(context.part(3));
    if (context.canJump() && context.dice().oneIn(context.inLoop() ? 3 : 8)) {
      return Synthetic.conditional(condition, jump(context.part(3)), exact(type, context.part(2)));
    }
    List<Exp> branches = meeting(2, type, context.sized(context.size() * 2 / 3));
    return Synthetic.conditional(condition, branches.get(0), branches.get(1));
  }

  private static Exp let(Type type, Context context) {
    Type bound = context.types().any(context);
    Binder binder = new Binder(context);
    boolean annotated = context.types().annotation(bound) != null && context.dice().oneIn(3);
    Exp value = annotated ? fitting(bound, context.part(2)) : exact(bound, context.part(2));
    Param binding = binder.param(bound, annotated);
    return new Exp.Let(NONE, binding, value, exact(type, binder.context().part(2)));
  }

  /** An effect in the middle of an expression shows the order of evaluation. */
  private static Exp afterEffect(Type type, Context context) {
    return Synthetic.block(Effects.simple(context.part(3)), exact(type, context.part(2)));
  }

  private static Exp item(Type type, Context context) {
    Context array = context.values(Type.array(type)).isEmpty() ? context : context.sized(2);
    return Synthetic.index(exact(Type.array(type), array.part(2)), position(context.part(2)));
  }
}
