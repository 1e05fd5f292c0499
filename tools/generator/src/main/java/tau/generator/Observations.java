package tau.generator;

import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.literal;
import static tau.source.Span.NONE;

import tau.syntax.Exp;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeClass;

/** Makes values count towards the output, since a wrong value that nobody sees finds no fault. */
final class Observations {
  private Observations() {}

  static Exp printOfAny(Context context) {
    Type type = context.types().any(context);
    return print(Expressions.exact(type, context.part(1)), type, context.part(3));
  }

  static Exp print(Exp value, Type type, Context context) {
    Dice dice = context.dice();
    boolean whole = context.types().isPrintable(type) && type.kind() != Kind.FUNCTION;
    String printer =
        dice.either(20, () -> "print")
            .or(2, () -> "write")
            .or(1, context.has(Extra.PRELUDE), () -> "printError")
            .get();
    return call(printer, whole ? value : digest(value, type, context));
  }

  static Exp digestOfAny(Context context) {
    Type type = context.types().any(context);
    return digest(Expressions.exact(type, context.part(1)), type, context.part(3));
  }

  /** An Int that depends on a value. */
  static Exp digest(Exp value, Type type, Context context) {

    return switch (type.kind()) {
      case INT -> value;
      case LONG, NUM -> call("toInt", binary(value, "%", literal(1000003)));
      case DOUBLE -> call("toInt", binary(value, "*", literal(16)));
      case BOOL -> Synthetic.conditional(value, literal(1), literal(0));
      case CHAR -> call("ord", value);
      case STRING -> call("length", value);
      case ARRAY ->
          context.dice().oneIn(3)
              ? call("length", value)
              : digest(Synthetic.index(value, Expressions.position(context)), type.item(), context);
      case FUNCTION -> digest(Calls.apply(value, type.params(), context), type.result(), context);
      default -> opened(value, type, context);
    };
  }

  private static Exp opened(Exp value, Type type, Context context) {
    Types types = context.types();
    boolean sized = types.isIn(TypeClass.SIZED, type) || types.isIn(TypeClass.SEQUENCE, type);
    if (sized && (type.kind() == Kind.UNKNOWN || context.dice().oneIn(3))) {
      return call("length", value);
    }
    if (types.isIn(TypeClass.CONDITION, type) || types.isNumber(type)) {
      return Synthetic.conditional(value, literal(1), literal(0));
    }
    if (context.has(Feature.MATCH) && type.kind() == Kind.DATA) {
      return Matches.on(value, type, Type.INT, context);
    }
    return new Exp.Let(NONE, Synthetic.param(RandomNames.fresh(context), null), value, literal(0));
  }
}
