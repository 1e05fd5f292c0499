package tau.runtime;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes and reads a Double, with the same digits on every JDK. */
public final class DoubleText {
  /** No two decimals of up to this many digits read as the same normal Double. */
  private static final int UNIQUE_DIGITS = 15;

  private static final int MAX_FIXED_DIGITS = 1100;

  private DoubleText() {}

  /** The fewest digits that read back the same. JDK 17 sometimes gives more: 2e23 takes 17. */
  public static String shortest(double value) {
    String java = Double.toString(value);
    boolean normal = Math.abs(value) >= Double.MIN_NORMAL;
    if (value == 0 || !Double.isFinite(value) || (normal && java.length() <= UNIQUE_DIGITS + 1)) {
      return java;
    }
    BigDecimal exact = new BigDecimal(value);
    for (int digits = normal ? UNIQUE_DIGITS : 2; ; digits++) {
      // Above a power of two Doubles are twice as far apart, so the farther decimal may be the one.
      for (RoundingMode mode : new RoundingMode[] {RoundingMode.HALF_EVEN, RoundingMode.UP}) {
        BigDecimal rounded = exact.round(new MathContext(digits, mode));
        if (Double.parseDouble(rounded.toString()) == value) {
          return layOut(rounded.stripTrailingZeros());
        }
      }
    }
  }

  /** Java's layout: plain from 0.001 up to ten million, else with an exponent. */
  private static String layOut(BigDecimal value) {
    int exponent = value.precision() - value.scale() - 1;
    boolean plain = exponent >= -3 && exponent < 7;
    String digits = (plain ? value : value.scaleByPowerOfTen(-exponent)).toPlainString();
    return digits + (digits.contains(".") ? "" : ".0") + (plain ? "" : "E" + exponent);
  }

  /** Rounds the exact binary value half-even, as C's {@code printf} does. */
  public static String fixed(double value, int digits) {
    if (digits < 0 || digits > MAX_FIXED_DIGITS) {
      throw new Failure("fixed takes 0 to " + MAX_FIXED_DIGITS + " digits, not " + digits);
    }
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(Math.abs(value)).setScale(digits, RoundingMode.HALF_EVEN);
    return (Math.copySign(1, value) < 0 ? "-" : "") + rounded.toPlainString();
  }

  /** Reads a decimal, or what {@link #shortest} writes; not Java's {@code 1f} or {@code 0x1p3}. */
  public static double parse(String word) {
    boolean suffixed = word.isEmpty() || "dDfF".indexOf(word.charAt(word.length() - 1)) >= 0;
    if (suffixed || word.contains("x") || word.contains("X")) {
      throw new NumberFormatException(word);
    }
    return Double.parseDouble(word);
  }
}
