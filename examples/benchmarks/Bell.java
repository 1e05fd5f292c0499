import java.math.BigInteger;

/** The twin of bell.tau. */
public class Bell {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) result = new Cons<>(xs.head(), result);
    return result;
  }

  static <T> T last(Cons<T> xs) {
    while (xs.tail() != null) xs = xs.tail();
    return xs.head();
  }

  static Cons<BigInteger> sums(BigInteger start, Cons<BigInteger> xs) {
    return new Cons<>(start, xs == null ? null : sums(start.add(xs.head()), xs.tail()));
  }

  static BigInteger bell(int n) {
    Cons<BigInteger> row = new Cons<>(BigInteger.ONE, null);
    for (int i = 1; i < n; i++) row = sums(last(row), row);
    return last(row);
  }

  static BigInteger dot(Cons<BigInteger> xs, Cons<BigInteger> ys) {
    BigInteger acc = BigInteger.ZERO;
    for (; xs != null && ys != null; xs = xs.tail(), ys = ys.tail())
      acc = acc.add(xs.head().multiply(ys.head()));
    return acc;
  }

  static BigInteger catalan(int n) {
    Cons<BigInteger> cs = new Cons<>(BigInteger.ONE, null);
    for (int i = 0; i < n; i++) cs = new Cons<>(dot(cs, reverse(cs)), cs);
    return last(reverse(cs));
  }

  static String describe(BigInteger x) {
    return x.toString().length()
        + " digits, "
        + x.mod(BigInteger.valueOf(1000000007))
        + " modulo 1000000007";
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    System.out.println(describe(bell(n)));
    System.out.println(describe(catalan(n)));
  }
}
