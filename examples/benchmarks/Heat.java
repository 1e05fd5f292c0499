import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** The twin of heat.tau. */
public class Heat {
  static final int SIZE = 200;

  static double[][] plate() {
    double[][] grid = new double[SIZE][SIZE];
    Arrays.fill(grid[0], 100.0);
    return grid;
  }

  static void sweep(double[][] from, double[][] to) {
    for (int i = 1; i < SIZE - 1; i++) {
      for (int j = 1; j < SIZE - 1; j++) {
        to[i][j] = 0.25 * (from[i - 1][j] + from[i + 1][j] + from[i][j - 1] + from[i][j + 1]);
      }
    }
  }

  static double total(double[][] grid) {
    double sum = 0;
    for (double[] row : grid) {
      for (double x : row) sum += x;
    }
    return sum;
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    double[][] current = plate(), next = plate();
    for (int step = 0; step < n; step++) {
      sweep(current, next);
      double[][] old = current;
      current = next;
      next = old;
    }
    System.out.println(fixed(total(current), 4));
  }
}
