import static java.math.BigInteger.valueOf;

import java.math.BigInteger;

/** The twin of digits.tau. */
public class Digits {
  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    BigInteger q = valueOf(1);
    BigInteger r = valueOf(180);
    BigInteger t = valueOf(60);
    int sum = 0;
    for (long i = 2; i < n + 2; i++) {
      long u = 3 * (3 * i + 1) * (3 * i + 2);
      BigInteger digit =
          q.multiply(valueOf(27 * i - 12))
              .add(valueOf(5).multiply(r))
              .divide(valueOf(5).multiply(t));
      r =
          valueOf(10 * u)
              .multiply(q.multiply(valueOf(5 * i - 2)).add(r).subtract(digit.multiply(t)));
      q = valueOf(10).multiply(q).multiply(valueOf(i)).multiply(valueOf(2 * i - 1));
      t = t.multiply(valueOf(u));
      sum += digit.intValue();
    }
    System.out.println(sum);
  }
}
