package tau.generator;

import static tau.generator.Expressions.condition;
import static tau.generator.Expressions.exact;
import static tau.generator.Expressions.position;
import static tau.generator.Expressions.small;
import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.call;
import static tau.generator.Synthetic.literal;
import static tau.generator.Synthetic.unary;

import java.util.List;
import tau.syntax.Exp;
import tau.types.Kind;
import tau.types.Type;
import tau.types.TypeClass;

/** Writes the operators, and the built-in functions whose arguments need care, type by type. */
final class Operations {
  private static final List<String> COMPARISONS = RandomNames.words("== != < <= > >=");
  private static final List<Integer> DIVISORS = List.of(1, -1, 2, 3, 4, -4, 5, 7, 8, 10, 256);

  private Operations() {}

  /** An exact expression. */
  static Exp giving(Type type, Context context) {
    if (context.types().isNumber(type)) {
      return number(type, context);
    }
    return switch (type.kind()) {
      case BOOL -> bool(context);
      case CHAR -> character(context);
      case STRING -> string(context);
      case UNIT -> Effects.any(context);
      case FUNCTION -> Calls.function(type, context);
      case UNKNOWN ->
          context.types().isIn(TypeClass.SEQUENCE, type)
              ? infix("++", type, context)
              : Values.of(type, context);
      default -> Types.isList(type) ? list(type, context) : Values.of(type, context);
    };
  }

  private static Exp infix(String operator, Type type, Context context) {
    List<Exp> operands = Expressions.meeting(2, type, context);
    return binary(operands.get(0), operator, operands.get(1));
  }

  private static Exp number(Type type, Context context) {
    Dice dice = context.dice();
    boolean isInt = type.equals(Type.INT);
    boolean converts = context.has(Feature.WIDE_NUMBERS) && type.kind() != Kind.UNKNOWN;
    boolean prelude = context.has(Extra.PRELUDE);
    return dice.either(16, () -> infix(dice.pick(List.of("+", "-", "*")), type, context))
        .or(5, type.kind() != Kind.UNKNOWN || dice.takesRisk(), () -> division(type, context))
        .or(2, () -> unary("-", exact(type, context.part(1))))
        .or(1, context.has(Extra.OPERATOR), () -> unary("+", exact(type, context.part(1))))
        .or(3, converts, () -> conversion(type, context))
        .or(3, isInt, () -> Observations.digestOfAny(context.part(1)))
        .or(1, prelude && type.equals(Type.DOUBLE), () -> power(context))
        .get();
  }

  private static Exp division(Type type, Context context) {
    Dice dice = context.dice();
    String operator = dice.oneIn(2) ? "/" : "%";
    if (type.equals(Type.DOUBLE) || type.kind() == Kind.UNKNOWN || dice.takesRisk()) {
      return infix(operator, type, context);
    }
    if (dice.oneIn(2)) {
      return binary(exact(type, context.part(1)), operator, literal(dice.pick(DIVISORS)));
    }
    Exp odd = binary(binary(exact(type, context.part(2)), "*", literal(2)), "+", literal(1));
    return binary(Expressions.fitting(type, context.part(2)), operator, odd);
  }

  private static Exp conversion(Type type, Context context) {
    Type from = context.types().any(context, context.types()::isNumber);
    return call("to" + type.constructor().name(), exact(from, context.part(1)));
  }

  /** Only with an exact result, since libraries round the others differently. */
  private static Exp power(Context context) {
    return call("pow", small(4, context.part(2)), small(4, context.part(2)));
  }

  private static Exp bool(Context context) {
    Dice dice = context.dice();
    Types types = context.types();
    String comparison = dice.pick(COMPARISONS);
    boolean large = context.size() > 0;
    return dice.either(3, () -> infix(comparison, types.scalar(), context))
        .or(4, () -> infix(comparison, types.any(context, types::isComparable), context))
        .or(1, large, () -> unary("!", condition(context.part(1))))
        .or(4, large && context.has(Feature.SHORT_CIRCUIT), () -> shortCircuit(context))
        .get();
  }

  private static Exp shortCircuit(Context context) {
    Exp left = condition(context.part(2));
    Exp right = condition(context.part(2));
    if (context.has(Feature.BLOCK) && context.dice().oneIn(3)) {
      right = Synthetic.block(Effects.simple(context.part(4)), right);
    }
    return binary(left, context.dice().oneIn(2) ? "&&" : "||", right);
  }

  private static Exp character(Context context) {
    return context.dice().oneIn(2)
        ? call("charAt", padded(context.part(2)), position(context.part(2)))
        : call("chr", binary(position(context.part(1)), "+", literal(97)));
  }

  private static Exp string(Context context) {
    Dice dice = context.dice();
    Types types = context.types();
    return dice.either(4, () -> infix("++", Type.STRING, context))
        .or(3, () -> call("show", exact(types.any(context, types::isPrintable), context.part(1))))
        .or(1, () -> substring(context))
        .or(1, context.has(Extra.PRELUDE) && types.allows(Type.DOUBLE), () -> fixed(context))
        .get();
  }

  private static Exp substring(Context context) {
    Exp end = literal(context.dice().between(2, 3));
    return call("substring", padded(context.part(2)), position(context.part(2)), end);
  }

  private static Exp fixed(Context context) {
    return call(
        "fixed", Expressions.fitting(Type.DOUBLE, context.part(2)), position(context.part(2)));
  }

  /** A string of at least three characters. */
  private static Exp padded(Context context) {
    return binary(exact(Type.STRING, context), "++", literal("xyz"));
  }

  private static Exp list(Type type, Context context) {
    Dice dice = context.dice();
    boolean counts = type.item().equals(Type.INT) && context.has(Extra.PRELUDE);
    return dice.either(3, () -> Values.of(type, context))
        .or(1, () -> infix("++", type, context))
        .or(2, counts, () -> call("range", small(2, context.part(2)), small(8, context.part(2))))
        .get();
  }
}
