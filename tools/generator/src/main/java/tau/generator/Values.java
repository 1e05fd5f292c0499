package tau.generator;

import static tau.generator.Expressions.exact;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.use;
import static tau.source.Span.NONE;

import java.util.List;
import java.util.function.Predicate;
import tau.syntax.Exp;
import tau.syntax.Param;
import tau.types.Constructor;
import tau.types.Type;
import tau.util.Lists;

/** Writes the forms that make a new value: literals, lambdas, arrays and constructors. */
final class Values {
  private Values() {}

  /** An exact expression. */
  static Exp of(Type type, Context context) {
    return switch (type.kind()) {
      case UNKNOWN -> use(context.dice().pick(context.values(type)).name());
      case FUNCTION -> lambda(type, true, context);
      case ARRAY -> array(type.item(), context);
      case DATA -> data(type, context);
      default -> RandomConstants.of(type, context);
    };
  }

  /** A fitting expression of a data type. */
  static Exp open(Type type, Context context) {
    if (Types.isList(type)) {
      return context.dice().oneIn(2) ? new Exp.ListOf(NONE, List.of()) : list(type, context);
    }
    if (type.constructor().isOpaque()) {
      return call("emptyMap");
    }
    return construct(constructor(type, context), type, context);
  }

  static Exp lambda(Type type, boolean annotated, Context context) {
    Binder binder =
        new Binder(context.inFunction(context.has(Extra.RARE_JUMPS) ? type.result() : null));
    List<Param> params = binder.params(type.params(), annotated);
    return new Exp.Fn(NONE, params, exact(type.result(), binder.context().part(1)));
  }

  private static Exp array(Type item, Context context) {
    Dice dice = context.dice();
    Exp length = literal(dice.takesRisk() ? dice.between(-1, 2) : dice.between(3, 4));
    return context.has(Extra.PRELUDE) && context.has(Feature.CLOSURE) && dice.oneIn(2)
        ? call("tabulate", length, exact(Type.function(List.of(Type.INT), item), context.part(1)))
        : call("array", length, exact(item, context.part(1)));
  }

  private static Exp data(Type type, Context context) {
    if (Types.isList(type)) {
      return list(type, context);
    }
    if (type.constructor().isOpaque()) {
      Exp key = exact(type.item(), context.part(3));
      Exp value = exact(type.arguments().get(1), context.part(3));
      return call(
          "put", context.size() > 0 ? exact(type, context.part(2)) : call("emptyMap"), key, value);
    }
    Constructor constructor = constructor(type, context);
    Exp value = construct(constructor, type, context);
    Predicate<Type> inAField =
        param -> Lists.any(constructor.fields(), f -> Types.mentions(f, param));
    boolean decided = Lists.all(type.constructor().params(), inAField);
    return decided ? value : Expressions.ascribed(value, type, context);
  }

  private static Exp list(Type type, Context context) {
    if (context.size() > 0 && context.dice().oneIn(3)) {
      Exp head = exact(type.item(), context.part(2));
      return binary(head, "::", Expressions.fitting(type, context.part(2)));
    }
    int length = context.dice().between(1, type.item().kind().isScalar() ? 4 : 2);
    return new Exp.ListOf(NONE, Expressions.meeting(length, type.item(), context));
  }

  /** One that does not recur, once the size is spent. Every declared type has such a one. */
  private static Constructor constructor(Type type, Context context) {
    List<Constructor> all = type.constructor().constructors();
    return context
        .dice()
        .pick(Lists.filter(all, each -> context.size() > 0 || !recurs(each, type)));
  }

  static boolean recurs(Constructor constructor, Type type) {
    return Lists.any(constructor.fieldsIn(type), field -> Types.mentions(field, type));
  }

  private static Exp construct(Constructor constructor, Type type, Context context) {
    List<Exp> fields = Calls.arguments(constructor.fields(), constructor.fieldsIn(type), context);
    return constructed(constructor, type, fields);
  }

  static Exp constructed(Constructor constructor, Type type, List<Exp> fields) {
    if (Types.isTuple(type)) {
      return new Exp.Tuple(NONE, fields);
    }
    if (Types.isList(type)) {
      return binary(fields.get(0), "::", fields.get(1));
    }
    return fields.isEmpty() ? use(constructor.name()) : call(use(constructor.name()), fields);
  }
}
