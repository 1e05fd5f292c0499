package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.generator.Synthetic.assign;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.block;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.ArrayList;
import java.util.List;
import tau.syntax.Decl;
import tau.syntax.Exp;
import tau.syntax.Item;
import tau.types.Type;

/** Writes shapes that compilers treat specially, and that chance alone would seldom reach. */
final class Idioms {
  private Idioms() {}

  static boolean hasPipelines(Context context) {
    return context.has(Extra.PRELUDE) && context.has(Extra.LIST) && context.has(Feature.CLOSURE);
  }

  /** {@code fold(map(filter(xs, ...), ...), ...)}, which an optimiser may fuse. */
  static Exp pipeline(Type type, Context context) {
    Dice dice = context.dice();
    boolean annotated = !context.infers() || dice.oneIn(4);
    Type item = context.types().scalar();
    Exp list = Operations.giving(Type.list(item), context.part(4));
    for (int stages = dice.between(1, 3); stages > 0; stages--) {
      boolean filters = dice.oneIn(3);
      Type result = filters ? Type.BOOL : context.types().scalar();
      Exp stage = Values.lambda(Type.function(List.of(item), result), annotated, stage(context));
      list = call(filters ? "filter" : "map", list, stage);
      item = filters ? item : result;
    }
    if (type.equals(Type.list(item))) {
      return list;
    }
    Exp step = Values.lambda(Type.function(List.of(type, item), type), annotated, stage(context));
    return call("fold", list, exact(type, context.part(4)), step);
  }

  private static Context stage(Context context) {
    return context.sized(Math.min(context.size() - 1, 2 + context.size() / 4));
  }

  /** One expression twice, perhaps with an effect between, where an optimiser may share it. */
  static Exp repeated(Type type, Context context) {
    Exp first =
        context.has(Feature.CALL)
            ? Calls.giving(type, context.part(3))
            : exact(type, context.part(3));
    Exp second =
        context.has(Feature.BLOCK) && context.dice().oneIn(2)
            ? block(Effects.simple(context.part(3)), first)
            : first;
    if (context.types().isNumber(type)) {
      return binary(first, context.dice().pick(List.of("+", "-", "*")), second);
    }
    return context.types().isComparable(type)
        ? Synthetic.conditional(binary(first, "==", second), first, exact(type, context.part(3)))
        : second;
  }

  static boolean hasCounters(Context context) {
    return context.has(Feature.CLOSURE)
        && context.has(Feature.ARRAY)
        && context.has(Feature.WHILE)
        && context.has(Feature.INPUT_OUTPUT);
  }

  /** Closures that outlive the turn of a loop that made them, each with a variable of its own. */
  static Exp counters(Context outside) {
    Binder binder = new Binder(outside);
    String array = binder.reservedName(Type.array(Type.function(List.of(), Type.INT)));
    String turn = binder.reservedName(Type.INT);
    String count = binder.reservedName(Type.INT);
    Context context = binder.context().hide(turn).hide(count);
    Exp idle = new Exp.Fn(NONE, List.of(), literal(0));
    List<Item> items = new ArrayList<>();
    items.add(
        new Decl.Val(NONE, false, Synthetic.param(array, null), call("array", literal(3), idle)));
    items.add(Effects.loop(turn, context, inside -> counter(array, turn, count, inside)));
    for (int position : List.of(0, 1, 0, 2)) {
      items.add(call("print", call(Synthetic.index(use(array), literal(position)), List.of())));
    }
    return new Exp.Block(NONE, items);
  }

  /** {@code var count = ...; array[turn] := fn() -> { count := count + turn + 1; count }; ...} */
  private static List<Item> counter(String array, String turn, String count, Context context) {
    Exp next = binary(binary(use(count), "+", use(turn)), "+", literal(1));
    Exp closure = new Exp.Fn(NONE, List.of(), block(assign(count, next), use(count)));
    Context inside = context.bind(new Binding(count, Binding.Role.VARIABLE, Type.INT));
    return List.of(
        new Decl.Val(NONE, true, Synthetic.param(count, null), exact(Type.INT, context.part(3))),
        new Exp.Store(NONE, use(array), use(turn), closure),
        Effects.simple(inside.part(3)));
  }
}
