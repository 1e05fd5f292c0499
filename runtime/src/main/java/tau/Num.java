package tau;

import static tau.runtime.CheckedMath.TOO_BIG;
import static tau.runtime.CheckedMath.plus;
import static tau.runtime.CheckedMath.times;

import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tau.runtime.Division;
import tau.runtime.DoubleText;
import tau.runtime.Failure;

/**
 * An exact decimal of any size, in one of two forms: its digits in a {@code long} while they fit, a
 * {@link BigDecimal} after. Each operation tries the small form first, and each value has only one.
 */
public sealed class Num implements Comparable<Num> {
  /** As many decimal places as a long has digits. */
  private static final int MAX_SCALE = 18;

  /** With no zero at the end of a fraction. */
  private final long digits;

  /** How many of the digits come after the point. */
  private final int scale;

  private Num(long digits, int scale) {
    this.digits = digits;
    this.scale = scale;
  }

  private static final class Large extends Num {
    /** Caches parsed literals, since parsing takes longer than most operations. */
    static final Map<String, Num> LITERALS = new ConcurrentHashMap<>();

    private final BigDecimal value;

    Large(BigDecimal value) {
      super(TOO_BIG, 0);
      this.value = value;
    }

    @Override
    public BigDecimal toBigDecimal() {
      return value;
    }
  }

  public static Num of(long value) {
    return of(value, 0);
  }

  /** The number {@code digits} with its decimal point moved {@code scale} places to the left. */
  public static Num of(long digits, int scale) {
    return scale == 0 && digits != TOO_BIG ? new Num(digits, 0) : trimmed(digits, scale);
  }

  private static Num trimmed(long digits, int scale) {
    while (scale > 0 && digits % 10 == 0) {
      digits /= 10;
      scale--;
    }
    return digits != TOO_BIG && scale >= 0 && scale <= MAX_SCALE
        ? new Num(digits, scale)
        : of(BigDecimal.valueOf(digits, scale));
  }

  public static Num of(String literal) {
    Num known = Large.LITERALS.get(literal);
    if (known == null) {
      known = of(new BigDecimal(literal));
      Large.LITERALS.put(literal, known);
    }
    return known;
  }

  /** The number that the Double prints as. */
  public static Num of(double value) {
    if (!Double.isFinite(value)) {
      throw new Failure(value + " cannot be a Num");
    }
    return of(new BigDecimal(DoubleText.shortest(value)));
  }

  public static Num of(BigDecimal value) {
    BigDecimal exact = value.scale() > 0 ? value.stripTrailingZeros() : value;
    exact = exact.scale() < 0 ? exact.setScale(0) : exact;
    boolean fits = exact.scale() <= MAX_SCALE && exact.unscaledValue().bitLength() < Long.SIZE;
    long digits = fits ? exact.unscaledValue().longValue() : TOO_BIG;
    return digits != TOO_BIG ? new Num(digits, exact.scale()) : new Large(exact);
  }

  /** The digits, padded to as many decimal places as the other number has. */
  private long alignedWith(Num other) {
    return scale >= other.scale ? digits : shifted(digits, other.scale - scale);
  }

  private static long shifted(long digits, int places) {
    for (int i = 0; i < places; i++) {
      digits = times(digits, 10);
    }
    return digits;
  }

  public Num add(Num other) {
    long sum = plus(alignedWith(other), other.alignedWith(this));
    return sum != TOO_BIG
        ? of(sum, Math.max(scale, other.scale))
        : of(toBigDecimal().add(other.toBigDecimal()));
  }

  public Num subtract(Num other) {
    long difference = plus(alignedWith(other), -other.alignedWith(this));
    return difference != TOO_BIG
        ? of(difference, Math.max(scale, other.scale))
        : of(toBigDecimal().subtract(other.toBigDecimal()));
  }

  public Num multiply(Num other) {
    long product = times(digits, other.digits);
    return product != TOO_BIG
        ? of(product, scale + other.scale)
        : of(toBigDecimal().multiply(other.toBigDecimal()));
  }

  /** Exact if the quotient ends, else rounded half-even to 34 digits. */
  public Num divide(Num other) {
    long divisor = other.asDivisor().digits;
    long dividend = digits;
    for (int places = 0; dividend != TOO_BIG && divisor != TOO_BIG; places++) {
      if (dividend % divisor == 0) {
        return of(dividend / divisor, scale - other.scale + places);
      }
      dividend = times(dividend, 10);
    }
    return of(Division.quotient(toBigDecimal(), other.toBigDecimal()));
  }

  public Num remainder(Num other) {
    long dividend = alignedWith(other);
    long divisor = other.asDivisor().alignedWith(this);
    return dividend != TOO_BIG && divisor != TOO_BIG
        ? of(dividend % divisor, Math.max(scale, other.scale))
        : of(Division.remainder(toBigDecimal(), other.toBigDecimal()));
  }

  private Num asDivisor() {
    if (digits == 0) {
      throw Failure.divisionByZero();
    }
    return this;
  }

  public Num negate() {
    return of(0L).subtract(this);
  }

  public static Num abs(Num number) {
    return number.compareTo(of(0L)) < 0 ? number.negate() : number;
  }

  public int toInt() {
    return (int) toLong();
  }

  public long toLong() {
    return digits != TOO_BIG ? digits / shifted(1, scale) : toBigDecimal().longValue();
  }

  public double toDouble() {
    return isSmallAndWhole() ? (double) digits : Double.parseDouble(toBigDecimal().toString());
  }

  public BigDecimal toBigDecimal() {
    return BigDecimal.valueOf(digits, scale);
  }

  private boolean isSmallAndWhole() {
    return digits != TOO_BIG && scale == 0;
  }

  @Override
  public int compareTo(Num other) {
    long left = alignedWith(other);
    long right = other.alignedWith(this);
    return left != TOO_BIG && right != TOO_BIG
        ? Long.compare(left, right)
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
    return toBigDecimal().hashCode();
  }

  @Override
  public String toString() {
    return isSmallAndWhole() ? Long.toString(digits) : toBigDecimal().toPlainString();
  }
}
