package tau.runtime;

/** Arithmetic on longs in which overflow gives {@link #TOO_BIG}, and that spreads like a NaN. */
public final class CheckedMath {
  /** The one long that cannot be negated, so negating any other never overflows. */
  public static final long TOO_BIG = Long.MIN_VALUE;

  private CheckedMath() {}

  public static long plus(long a, long b) {
    long sum = a + b;
    return a == TOO_BIG || b == TOO_BIG || ((a ^ sum) & (b ^ sum)) < 0 ? TOO_BIG : sum;
  }

  public static long times(long a, long b) {
    long product = a * b;
    return Math.multiplyHigh(a, b) == product >> 63 ? product : TOO_BIG;
  }
}
