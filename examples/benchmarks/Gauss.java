import java.math.BigDecimal;
import java.math.RoundingMode;

/** The twin of gauss.tau. */
public class Gauss {
  static double entry(int i, int j) {
    return ((i * 131 + j * 71 + 17) % 10007 * ((i * j + 29) % 9973) % 10007 - 5003) / 5003.0;
  }

  static void eliminate(double[][] a, int n) {
    for (int k = 0; k < n; k++) {
      int best = k;
      for (int i = k + 1; i < n; i++) {
        if (Math.abs(a[i][k]) > Math.abs(a[best][k])) best = i;
      }
      double[] pivot = a[best];
      a[best] = a[k];
      a[k] = pivot;
      for (int i = k + 1; i < n; i++) {
        double[] row = a[i];
        double factor = row[k] / pivot[k];
        for (int j = k; j <= n; j++) row[j] -= factor * pivot[j];
      }
    }
  }

  static double[] substitute(double[][] a, int n) {
    double[] x = new double[n];
    for (int i = n - 1; i >= 0; i--) {
      double rest = a[i][n];
      for (int j = i + 1; j < n; j++) rest -= a[i][j] * x[j];
      x[i] = rest / a[i][i];
    }
    return x;
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    double[][] a = new double[n][n + 1];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= n; j++) a[i][j] = entry(i, j);
    }
    eliminate(a, n);
    double sum = 0;
    for (double x : substitute(a, n)) sum += x * x;
    System.out.println(fixed(Math.sqrt(sum), 6));
  }
}
