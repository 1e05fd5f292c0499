package tau.interpreter;

import java.math.BigDecimal;
import tau.Num;
import tau.runtime.Failure;
import tau.typed.Primitive;
import tau.types.Kind;

/** The operations on numbers. Inference has made the two operands of each the same sort. */
final class Arithmetic {
  /** About this many digits of a Num cost one step. */
  private static final int DIGITS_A_STEP = 40;

  private Arithmetic() {}

  static Object binary(Primitive operator, Object left, Object right, RunState state) {
    if (left instanceof Num a && right instanceof Num b) {
      state.spend(size(a) * size(b));
      return onNums(operator, a, b);
    }
    if (left instanceof Double a && right instanceof Double b) {
      return onDoubles(operator, a, b);
    }
    // An Int's result is the low half of the same operation on Longs.
    long result = onLongs(operator, ((Number) left).longValue(), ((Number) right).longValue());
    return left instanceof Integer ? (Object) (int) result : (Object) result;
  }

  private static long size(Num number) {
    BigDecimal digits = number.toBigDecimal();
    return 1L + (digits.unscaledValue().bitLength() / 3 + Math.abs(digits.scale())) / DIGITS_A_STEP;
  }

  private static long onLongs(Primitive operator, long a, long b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / divisor(b);
      case REMAINDER -> a % divisor(b);
      default -> throw new IllegalArgumentException(operator + " is not arithmetic");
    };
  }

  private static long divisor(long value) {
    if (value == 0) {
      throw Failure.divisionByZero();
    }
    return value;
  }

  private static double onDoubles(Primitive operator, double a, double b) {
    return switch (operator) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case REMAINDER -> a % b;
      default -> throw new IllegalArgumentException(operator + " is not arithmetic");
    };
  }

  private static Num onNums(Primitive operator, Num a, Num b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUBTRACT -> a.subtract(b);
      case MULTIPLY -> a.multiply(b);
      case DIVIDE -> a.divide(b);
      case REMAINDER -> a.remainder(b);
      default -> throw new IllegalArgumentException(operator + " is not arithmetic");
    };
  }

  static Object negate(Object number) {
    if (number instanceof Num exact) {
      return exact.negate();
    }
    if (number instanceof Double real) {
      return -real;
    }
    return number instanceof Integer whole ? (Object) (-whole) : (Object) (-(Long) number);
  }

  static Object abs(Object number) {
    if (number instanceof Double real) {
      return Math.abs(real);
    }
    return sign(number) < 0 ? negate(number) : number;
  }

  /** Negative, zero, positive or NaN, as the number is. */
  static double sign(Object number) {
    return number instanceof Num exact
        ? exact.toBigDecimal().signum()
        : ((Number) number).doubleValue();
  }

  /** As Java's casts do it. */
  static Object convert(Object value, Kind target) {
    Number number = value instanceof Num exact ? exact.toBigDecimal() : (Number) value;
    return switch (target) {
      case INT -> number.intValue();
      case LONG -> number.longValue();
      case DOUBLE -> value instanceof Num exact ? exact.toDouble() : number.doubleValue();
      default ->
          value instanceof Num
              ? value
              : value instanceof Double real ? Num.of(real) : Num.of(number.longValue());
    };
  }
}
