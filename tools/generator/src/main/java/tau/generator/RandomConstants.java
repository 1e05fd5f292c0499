package tau.generator;

import static tau.generator.Synthetic.binary;
import static tau.generator.Synthetic.literal;

import java.math.BigDecimal;
import java.util.List;
import tau.syntax.Exp;
import tau.syntax.Unit;
import tau.types.Type;
import tau.util.Lists;

/** Chooses constants, with a liking for those at which an instruction or a format changes. */
final class RandomConstants {
  private static final List<Integer> INTS =
      Lists.concat(
          List.of(
              -1, -2, 5, 6, 31, 32, 127, 128, -128, -129, 255, 256, 32767, 32768, -32768, -32769),
          List.of(46341, 65535, 65536, 1 << 30, Integer.MAX_VALUE, -Integer.MAX_VALUE));
  private static final List<Long> LONGS =
      List.of(
          -1L,
          1L << 31,
          1L << 32,
          -(1L << 31) - 1,
          3037000500L,
          (1L << 53) + 1,
          1L << 62,
          Long.MAX_VALUE,
          -Long.MAX_VALUE);
  private static final List<Double> DOUBLES =
      List.of(0.0, -0.0, 1.0, 2.0, -1.0, 0.5, 0.1, 0.3, -2.5, 1.005, 0.001, 3.75, 9999999.5);

  @SuppressWarnings("FloatingPointLiteralPrecision") // JDK 17 prints 2e23 wrongly, so it is here.
  private static final List<Double> RARE_DOUBLES =
      List.of(1e7, 1e-4, 2e23, 2147483648.0, -1e19, 1e300, Double.MAX_VALUE, Double.MIN_VALUE);

  private static final List<String> NUMS =
      RandomNames.words(
          "0 1 2 3 -1 7 10 0.1 0.25 -1.5 1e20 1e-10 4294967296 9223372036854775807"
              + " -9223372036854775808 9223372036854775808");

  /** "Aa" and "BB" have one hash code. */
  private static final List<String> STRINGS =
      List.of("", "a", "b", "ab", "Aa", "BB", "tau", "12", "-7", "a b", "x;y", "\"q\"", "\\", "\n");

  private static final List<String> RARE_STRINGS =
      List.of("é", "\0", "\t\r", "😀", "\ud800", "\uffff", "@#$", "%s??/", "*/", "'", "\\u0041");

  private RandomConstants() {}

  /** Takes a scalar type or Unit. */
  static Exp of(Type type, Context context) {
    Dice dice = context.dice();
    if (type.equals(Type.DOUBLE) && dice.oneIn(10)) {
      return binary(literal((double) dice.between(-1, 1)), "/", literal(0.0));
    }
    if (type.equals(Type.INT) && dice.oneIn(50)) {
      return binary(literal(-Integer.MAX_VALUE), "-", literal(1));
    }
    return literal(value(type, context));
  }

  static Object value(Type type, Context context) {
    Dice dice = context.dice();
    boolean rare = context.has(Extra.RARE_LITERALS) && dice.oneIn(6);
    return switch (type.kind()) {
      case INT -> rare && dice.oneIn(4) ? Integer.MIN_VALUE : integer(dice);
      case LONG -> rare ? Long.MIN_VALUE : dice.oneIn(3) ? dice.pick(LONGS) : (long) integer(dice);
      case DOUBLE -> dice.pick(rare ? RARE_DOUBLES : DOUBLES);
      case NUM -> new BigDecimal(dice.pick(NUMS));
      case BOOL -> dice.oneIn(2);
      case CHAR -> (dice.pick(rare ? RARE_STRINGS : STRINGS) + "z").charAt(0);
      case STRING -> dice.pick(rare ? RARE_STRINGS : STRINGS);
      default -> Unit.VALUE;
    };
  }

  private static int integer(Dice dice) {
    return dice.either(6, () -> dice.between(0, 4))
        .or(3, () -> dice.between(-20, 100))
        .or(2, () -> dice.pick(INTS))
        .get();
  }
}
