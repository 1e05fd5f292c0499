package tau.generator;

import static tau.generator.Expressions.condition;
import static tau.generator.Expressions.exact;
import static tau.generator.Expressions.fitting;
import static tau.generator.Synthetic.assign;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.block;
import static tau.generator.Synthetic.conditional;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.types.Kind;
import tau.types.Type;

/** Writes expressions of type Unit: output, assignments, jumps under a condition, and loops. */
final class Effects {
  private Effects() {}

  static Exp any(Context context) {
    Dice dice = context.dice();
    boolean large = context.size() > 2;
    return dice.either(10, () -> simple(context))
        .or(2, large && context.has(Feature.UNIT), () -> guarded(context))
        .or(3, large && context.has(Feature.WHILE), () -> loop(context))
        .or(context.inLoop() ? 4 : 1, context.canJump(), () -> escape(context))
        .or(1, large && Idioms.hasCounters(context), () -> Idioms.counters(context))
        .get();
  }

  static Exp simple(Context context) {
    Dice dice = context.dice();
    List<Binding> variables =
        context.scope().stream().filter(each -> each.role() == Binding.Role.VARIABLE).toList();
    List<Binding> arrays =
        context.values().stream().filter(each -> each.type().kind() == Kind.ARRAY).toList();
    return dice.either(1, () -> block())
        .or(12, context.has(Feature.INPUT_OUTPUT), () -> Observations.printOfAny(context))
        .or(16, !variables.isEmpty(), () -> assignment(dice.pickLate(variables), context))
        .or(8, !arrays.isEmpty(), () -> store(dice.pickLate(arrays).type(), context))
        .get();
  }

  private static Exp assignment(Binding variable, Context context) {
    Dice dice = context.dice();
    if (variable.type().kind().isNumber() && dice.oneIn(2)) {
      Exp step = fitting(variable.type(), dice.oneIn(2) ? context.sized(0) : context.part(1));
      return assign(variable.name(), binary(use(variable.name()), dice.oneIn(2) ? "+" : "-", step));
    }
    return assign(variable.name(), fitting(variable.type(), context.part(1)));
  }

  private static Exp store(Type array, Context context) {
    Exp target = exact(array, context.part(6));
    Exp index = Expressions.position(context.part(3));
    return new Exp.Store(NONE, target, index, fitting(array.item(), context.part(2)));
  }

  private static Exp guarded(Context context) {
    return conditional(condition(context.part(3)), exact(Type.UNIT, context.part(2)), null);
  }

  private static Exp escape(Context context) {
    return conditional(condition(context.part(2)), Expressions.jump(context.part(2)), null);
  }

  private static Exp loop(Context context) {
    return loop(
        RandomNames.fresh(context), context, inside -> Block.statements(inside.part(1)).items());
  }

  /**
   * Runs a body at most three times. Nothing else assigns the counter, and it moves before the body
   * does, so that a {@code continue} cannot skip it.
   */
  static Exp loop(String counter, Context context, Function<Context, List<Item>> body) {
    Dice dice = context.dice();
    Context inside = context.bind(counter, Type.INT).reserve(counter).inLoop(true);
    Exp step = assign(counter, binary(use(counter), "-", literal(1)));
    Exp more = dice.oneIn(3) ? use(counter) : binary(use(counter), ">", literal(0));
    List<Item> items = new ArrayList<>(List.of(step));
    if (context.has(Feature.JUMP) && dice.oneIn(5)) {
      items.add(0, conditional(Synthetic.unary("!", more), new Exp.Break(NONE), null));
      more = literal(true);
    } else if (context.has(Feature.SHORT_CIRCUIT) && dice.oneIn(4)) {
      Exp also = condition(inside.inLoop(context.has(Extra.RARE_JUMPS)).part(3));
      more = block(items.remove(0), binary(binary(use(counter), ">=", literal(0)), "&&", also));
    }
    items.addAll(body.apply(inside));
    return block(
        new Decl.Val(
            NONE,
            true,
            Synthetic.param(counter, null),
            literal(dice.pickLate(List.of(0, 1, 2, 3, 3)))),
        new Exp.While(NONE, more, new Exp.Block(NONE, items)));
  }
}
