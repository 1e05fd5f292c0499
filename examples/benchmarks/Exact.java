import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/** The twin of exact.tau. */
public class Exact {
  static final BigInteger THREE = BigInteger.valueOf(3);

  static int steps(BigInteger n) {
    int count = 0;
    for (; !n.equals(ONE); count++) {
      n = n.testBit(0) ? THREE.multiply(n).add(ONE) : n.shiftRight(1);
    }
    return count;
  }

  static BigInteger factorial(int n) {
    BigInteger product = ONE;
    for (int i = 1; i <= n; i++) {
      product = product.multiply(BigInteger.valueOf(i));
    }
    return product;
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int most = 0;
    for (int start = 1; start < n; start++) {
      most = Math.max(most, steps(BigInteger.valueOf(start)));
    }
    System.out.println(most);
    System.out.println(factorial(n / 5).toString().length());
  }
}
