package tau.repl;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import tau.Num;
import tau.runtime.Failure;

/** The calculator's functions on Num. Compiled entries call them. */
public final class ExactMath {
  private static final int MAX_DIGITS = 1_000_000;
  private static final int MAX_DECIMALS = 1100;

  /** The digits of a Double that can be trusted. */
  private static final MathContext OF_DOUBLE = new MathContext(15);

  private ExactMath() {}

  public static int asInt(Num number) {
    try {
      return number.toBigDecimal().intValueExact();
    } catch (ArithmeticException e) {
      throw doesNotFit(number, "an Int");
    }
  }

  public static long asLong(Num number) {
    try {
      return number.toBigDecimal().longValueExact();
    } catch (ArithmeticException e) {
      throw doesNotFit(number, "a Long");
    }
  }

  public static double asDouble(Num number) {
    double nearest = number.toDouble();
    if (Double.isInfinite(nearest) || (nearest == 0 && number.toBigDecimal().signum() != 0)) {
      throw new Failure("this number is out of the range of a Double");
    }
    return nearest;
  }

  private static Failure doesNotFit(Num number, String type) {
    String cause = isWhole(number) ? " does not fit " : " is not whole, so it cannot be ";
    return new Failure(number + cause + type);
  }

  private static boolean isWhole(Num number) {
    return number.toBigDecimal().scale() == 0;
  }

  public static Num whole(Num number) {
    if (!isWhole(number)) {
      throw new Failure(number + " is not whole; floor and toInt drop a fraction");
    }
    return number;
  }

  public static int toInt(Num number) {
    return asInt(Num.of(number.toBigDecimal().setScale(0, RoundingMode.DOWN)));
  }

  public static long toLong(Num number) {
    return asLong(Num.of(number.toBigDecimal().setScale(0, RoundingMode.DOWN)));
  }

  public static Num floor(Num number) {
    return Num.of(number.toBigDecimal().setScale(0, RoundingMode.FLOOR));
  }

  public static Num abs(Num number) {
    return Num.abs(number);
  }

  public static String fixed(Num number, int decimals) {
    if (decimals < 0 || decimals > MAX_DECIMALS) {
      throw new Failure("fixed takes 0 to " + MAX_DECIMALS + " decimals, not " + decimals);
    }
    return number.toBigDecimal().setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** Like a quotient: exact if the root ends, else rounded to 34 digits. */
  public static Num sqrt(Num number) {
    BigDecimal square = number.toBigDecimal();
    if (square.signum() < 0) {
      throw new Failure(number + " is negative, so it has no square root");
    }
    int places = (square.scale() + 1) / 2;
    BigInteger digits = square.movePointRight(2 * places).toBigInteger();
    BigInteger root = digits.sqrt();
    return Num.of(
        root.multiply(root).equals(digits)
            ? new BigDecimal(root, places)
            : square.sqrt(MathContext.DECIMAL128));
  }

  /** Exact for a whole exponent. Any other goes through Doubles, and keeps 15 digits. */
  public static Num pow(Num base, Num exponent) {
    if (!isWhole(exponent)) {
      double power = Math.pow(asDouble(base), asDouble(exponent));
      if (Double.isNaN(power)) {
        throw new Failure("a negative number has only whole powers");
      } else if (base.toBigDecimal().signum() != 0
          && (power < Double.MIN_NORMAL || Double.isInfinite(power))) {
        throw new Failure("this power is out of the range of a Double");
      }
      return Num.of(Num.of(power).toBigDecimal().round(OF_DOUBLE));
    }
    BigDecimal value = base.toBigDecimal();
    long times = Math.abs((long) asInt(exponent));
    double digits = Math.log10(2) * (value.unscaledValue().abs().bitLength() - 1);
    if (Math.max(digits, value.scale()) * times > MAX_DIGITS || times > Integer.MAX_VALUE) {
      throw new Failure("this power has more than a million digits");
    }
    Num power =
        Num.of(new BigDecimal(value.unscaledValue().pow((int) times), value.scale() * (int) times));
    return exponent.toBigDecimal().signum() < 0 ? Num.of(1L).divide(power) : power;
  }
}
