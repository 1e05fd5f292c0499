import java.math.BigDecimal;

/** The twin of pell.tau. */
public class Pell {
  record Solution(BigDecimal x, BigDecimal y) {}

  static int isqrt(int d) {
    return (int) Math.floor(Math.sqrt(d));
  }

  static Solution solve(int d) {
    int root = isqrt(d);
    int m = 0;
    int q = 1;
    int a = root;
    BigDecimal bigD = BigDecimal.valueOf(d);
    BigDecimal x = BigDecimal.valueOf(root);
    BigDecimal y = BigDecimal.ONE;
    BigDecimal lastX = BigDecimal.ONE;
    BigDecimal lastY = BigDecimal.ZERO;
    while (x.multiply(x).subtract(bigD.multiply(y).multiply(y)).compareTo(BigDecimal.ONE) != 0) {
      m = q * a - m;
      q = (d - m * m) / q;
      a = (root + m) / q;
      BigDecimal term = BigDecimal.valueOf(a);
      BigDecimal nextX = term.multiply(x).add(lastX);
      BigDecimal nextY = term.multiply(y).add(lastY);
      lastX = x;
      lastY = y;
      x = nextX;
      y = nextY;
    }
    return new Solution(x, y);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int hardest = 0;
    BigDecimal largest = BigDecimal.ZERO;
    BigDecimal total = BigDecimal.ZERO;
    for (int d = 2; d <= n; d++) {
      if (isqrt(d) * isqrt(d) == d) {
        continue;
      }
      Solution solution = solve(d);
      total = total.add(solution.y());
      if (solution.x().compareTo(largest) > 0) {
        largest = solution.x();
        hardest = d;
      }
    }
    BigDecimal checksum = total.remainder(BigDecimal.valueOf(1000000007));
    int digits = largest.toPlainString().length();
    System.out.println("d = " + hardest + " needs " + digits + " digits");
    System.out.println("checksum " + checksum.toPlainString());
  }
}
