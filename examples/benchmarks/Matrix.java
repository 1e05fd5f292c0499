import java.util.function.ToDoubleBiFunction;

/** The twin of matrix.tau. */
public class Matrix {
  static double[][] matrix(int n, ToDoubleBiFunction<Integer, Integer> f) {
    double[][] items = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        items[i][j] = f.applyAsDouble(i, j);
      }
    }
    return items;
  }

  static double[][] multiply(double[][] a, double[][] b, int n) {
    double[][] c = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        double sum = 0;
        for (int k = 0; k < n; k++) {
          sum += a[i][k] * b[k][j];
        }
        c[i][j] = sum;
      }
    }
    return c;
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    double[][] a = matrix(n, (i, j) -> (i + j) % 5);
    double[][] b = matrix(n, (i, j) -> (i - j) % 3);
    double[][] c = multiply(multiply(a, b, n), a, n);
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += c[i][n - 1 - i];
    }
    System.out.println((long) sum);
  }
}
