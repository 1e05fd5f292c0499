import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;

/** The twin of kmeans.tau. */
public class Kmeans {
  static final int K = 12;
  static final int ROUNDS = 100;

  static double fraction(double x) {
    return x - Math.floor(x);
  }

  static double square(double x) {
    return x * x;
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    double[] xs = new double[n];
    double[] ys = new double[n];
    Arrays.setAll(xs, i -> 10.0 * square(fraction(i * 0.7548776662)));
    Arrays.setAll(ys, i -> 10.0 * Math.sqrt(fraction(i * 0.5698402910)));
    double[] cx = Arrays.copyOf(xs, K);
    double[] cy = Arrays.copyOf(ys, K);
    double error = 0.0;
    for (int round = 0; round < ROUNDS; round++) {
      double[] sumX = new double[K];
      double[] sumY = new double[K];
      int[] members = new int[K];
      error = 0.0;
      for (int i = 0; i < n; i++) {
        int nearest = 0;
        double best = 1e300;
        for (int c = 0; c < K; c++) {
          double d = square(xs[i] - cx[c]) + square(ys[i] - cy[c]);
          if (d < best) {
            best = d;
            nearest = c;
          }
        }
        sumX[nearest] += xs[i];
        sumY[nearest] += ys[i];
        members[nearest]++;
        error += best;
      }
      for (int c = 0; c < K; c++) {
        if (members[c] > 0) {
          cx[c] = sumX[c] / members[c];
          cy[c] = sumY[c] / members[c];
        }
      }
    }
    System.out.println("rms distance " + fixed(Math.sqrt(error / n), 6));
    System.out.println("second centre " + fixed(cx[1], 4) + " " + fixed(cy[1], 4));
  }
}
