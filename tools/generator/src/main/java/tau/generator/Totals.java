package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.generator.Expressions.small;
import static tau.generator.Synthetic.assign;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.param;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.List;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.types.Type;

/** Writes loops, often nested, that add to a number or a text in each round. */
final class Totals {
  private Totals() {}

  static boolean canGive(Type type, Context context) {
    return Idioms.hasPipelines(context)
        && context.has(Feature.WHILE)
        && (type.equals(Type.STRING) || type.kind().isNumber());
  }

  static Exp giving(Type type, Context context) {
    return context.dice().oneIn(2) ? folded(type, context) : assigned(type, context);
  }

  /** {@code fold(range(a, b), start, fn(total, i) -> total + more)} */
  private static Exp folded(Type type, Context context) {
    Binder binder = new Binder(context.inFunction(context.has(Extra.RARE_JUMPS) ? type : null));
    String total = binder.reservedName(type);
    String i = binder.reservedName(Type.INT);
    Types types = context.types();
    Exp step =
        new Exp.Fn(
            NONE,
            List.of(param(total, types.annotation(type)), param(i, types.annotation(Type.INT))),
            next(total, type, binder.context().part(1)));
    Exp range = call("range", small(2, context.part(8)), small(4, context.part(8)));
    return call("fold", range, exact(type, context.part(8)), step);
  }

  /** <code>{ var total = start; while ... do total := total + more; total }</code> */
  private static Exp assigned(Type type, Context outside) {
    Binder binder = new Binder(outside);
    String total = binder.reservedName(type);
    Context context = binder.context().bind(new Binding(total, Binding.Role.VARIABLE, type));
    return Synthetic.block(
        new Decl.Val(NONE, true, param(total, null), exact(type, outside.part(8))),
        loop(total, type, context),
        use(total));
  }

  private static Exp loop(String total, Type type, Context context) {
    return Effects.loop(
        RandomNames.fresh(context),
        context,
        inside -> {
          Item work =
              inside.size() > 2 && inside.dice().oneIn(2)
                  ? loop(total, type, inside.part(2))
                  : assign(total, next(total, type, inside.part(2)));
          return inside.dice().oneIn(3)
              ? List.of(work, Effects.any(inside.part(3)))
              : List.of(work);
        });
  }

  /** What is added seldom mentions the total, since that alone would keep an optimiser away. */
  private static Exp next(String total, Type type, Context seen) {
    Dice dice = seen.dice();
    Context context = dice.oneIn(4) ? seen : seen.hide(total);
    Exp more =
        context.size() > 2 && dice.oneIn(3)
            ? giving(type, context.part(1))
            : exact(type, context.part(2));
    Exp sum = binary(use(total), type.equals(Type.STRING) ? "++" : "+", more);
    return context.has(Feature.IF) && dice.oneIn(3)
        ? Synthetic.conditional(Expressions.condition(context.part(3)), sum, use(total))
        : sum;
  }
}
