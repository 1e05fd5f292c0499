package tau;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import tau.runtime.DoubleText;
import tau.runtime.Failure;

/**
 * An exact decimal of any size, in one of two forms: a {@code long} while it fits, a {@link
 * BigDecimal} after. Each operation tries the small form first, and each value has only one form.
 */
public final class Num implements Comparable<Num> {
  private static final BigInteger FIVE = BigInteger.valueOf(5);

  private final long small;
  private final @Nullable BigDecimal big;

  private Num(long small, @Nullable BigDecimal big) {
    this.small = small;
    this.big = big;
  }

  public static Num of(long value) {
    return new Num(value, null);
  }

  /** The number {@code digits} with its decimal point moved {@code scale} places to the left. */
  public static Num of(long digits, int scale) {
    return of(BigDecimal.valueOf(digits, scale));
  }

  public static Num of(String text) {
    return of(new BigDecimal(text));
  }

  /** The number that the Double prints as. */
  public static Num of(double value) {
    if (!Double.isFinite(value)) {
      throw new Failure(value + " cannot be a Num");
    }
    return of(DoubleText.shortest(value));
  }

  public static Num of(BigDecimal value) {
    BigDecimal exact = value.scale() > 0 ? value.stripTrailingZeros() : value;
    if (exact.scale() > 0) {
      return new Num(0, exact);
    }
    exact = exact.setScale(0);
    return exact.unscaledValue().bitLength() < Long.SIZE
        ? of(exact.longValue())
        : new Num(0, exact);
  }

  public Num add(Num other) {
    if (big == null && other.big == null) {
      long sum = small + other.small;
      if (((small ^ sum) & (other.small ^ sum)) >= 0) {
        return of(sum);
      }
    }
    return of(toBigDecimal().add(other.toBigDecimal()));
  }

  public Num subtract(Num other) {
    if (big == null && other.big == null) {
      long difference = small - other.small;
      if (((small ^ other.small) & (small ^ difference)) >= 0) {
        return of(difference);
      }
    }
    return of(toBigDecimal().subtract(other.toBigDecimal()));
  }

  public Num multiply(Num other) {
    if (big == null && other.big == null) {
      long product = small * other.small;
      if (Math.multiplyHigh(small, other.small) == product >> 63) {
        return of(product);
      }
    }
    return of(toBigDecimal().multiply(other.toBigDecimal()));
  }

  /** Exact if the quotient ends, else rounded half-even to 34 digits. */
  public Num divide(Num other) {
    other.requireNonZero();
    if (big == null && other.big == null && other.small != -1 && small % other.small == 0) {
      return of(small / other.small);
    }
    BigDecimal dividend = toBigDecimal();
    BigDecimal divisor = other.toBigDecimal();
    BigDecimal exact = exactQuotient(dividend, divisor);
    return of(exact != null ? exact : dividend.divide(divisor, MathContext.DECIMAL128));
  }

  /**
   * Null if it does not end. BigDecimal's own exact division is slow, and so is the last resort.
   */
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

  public Num remainder(Num other) {
    other.requireNonZero();
    if (big == null && other.big == null) {
      return of(small % other.small);
    }
    // BigDecimal's own remainder is many times slower than either of these.
    BigDecimal dividend = toBigDecimal();
    BigDecimal divisor = other.toBigDecimal();
    if (dividend.scale() == 0 && divisor.scale() == 0) {
      return of(new BigDecimal(dividend.unscaledValue().remainder(divisor.unscaledValue())));
    }
    return of(dividend.subtract(dividend.divide(divisor, 0, RoundingMode.DOWN).multiply(divisor)));
  }

  public Num negate() {
    return of(0L).subtract(this);
  }

  public static Num abs(Num number) {
    return number.compareTo(of(0L)) < 0 ? number.negate() : number;
  }

  private void requireNonZero() {
    if (big == null && small == 0) {
      throw Failure.divisionByZero();
    }
  }

  public int toInt() {
    return (int) toLong();
  }

  public long toLong() {
    return big == null ? small : big.longValue();
  }

  public double toDouble() {
    return big == null ? (double) small : Double.parseDouble(big.toString());
  }

  public BigDecimal toBigDecimal() {
    return big == null ? BigDecimal.valueOf(small) : big;
  }

  @Override
  public int compareTo(Num other) {
    return big == null && other.big == null
        ? Long.compare(small, other.small)
        : compare(toBigDecimal(), other.toBigDecimal());
  }

  /** BigDecimal's own comparison first counts the digits of both, which is slow for large ones. */
  private static int compare(BigDecimal left, BigDecimal right) {
    return left.scale() == 0 && right.scale() == 0
        ? left.unscaledValue().compareTo(right.unscaledValue())
        : left.compareTo(right);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Num number && compareTo(number) == 0;
  }

  @Override
  public int hashCode() {
    return big == null ? Long.hashCode(small) : big.hashCode();
  }

  @Override
  public String toString() {
    return big == null ? Long.toString(small) : big.toPlainString();
  }
}
