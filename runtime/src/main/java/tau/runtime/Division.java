package tau.runtime;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Divides large Nums. BigDecimal's own exact division and remainder are many times slower. */
public final class Division {
  private static final BigInteger FIVE = BigInteger.valueOf(5);

  private Division() {}

  /** Exact if the quotient ends, else rounded half-even to 34 digits. */
  public static BigDecimal quotient(BigDecimal dividend, BigDecimal divisor) {
    BigDecimal exact = exactQuotient(dividend, divisor);
    return exact != null ? exact : dividend.divide(divisor, MathContext.DECIMAL128);
  }

  public static BigDecimal remainder(BigDecimal dividend, BigDecimal divisor) {
    return dividend.scale() == 0 && divisor.scale() == 0
        ? new BigDecimal(dividend.unscaledValue().remainder(divisor.unscaledValue()))
        : dividend.subtract(dividend.divide(divisor, 0, RoundingMode.DOWN).multiply(divisor));
  }

  /** Null if it does not end. */
  private static @Nullable BigDecimal exactQuotient(BigDecimal dividend, BigDecimal divisor) {
    BigInteger denominator = divisor.unscaledValue();
    int scale = dividend.scale() - divisor.scale();
    if (denominator.bitLength() < Integer.SIZE
        && dividend.unscaledValue().bitLength() < Long.SIZE) {
      // Each factor 2 or 5 adds one decimal place at most, and there are no more of them than bits.
      BigDecimal cut = dividend.divide(divisor, scale + denominator.bitLength(), RoundingMode.DOWN);
      return cut.multiply(divisor).subtract(dividend).signum() == 0 ? cut : null;
    }
    BigInteger[] whole = dividend.unscaledValue().divideAndRemainder(denominator);
    if (whole[1].signum() == 0) {
      return new BigDecimal(whole[0], scale);
    }
    return ends(whole[1], denominator) ? dividend.divide(divisor) : null;
  }

  /** A fraction ends if its numerator cancels every factor of its denominator but 2 and 5. */
  private static boolean ends(BigInteger numerator, BigInteger denominator) {
    BigInteger rest = denominator.shiftRight(denominator.getLowestSetBit());
    while (rest.remainder(FIVE).signum() == 0) {
      rest = rest.divide(FIVE);
    }
    return numerator.remainder(rest).signum() == 0;
  }
}
