import java.util.Arrays;

/** The twin of brackets.tau. */
public class Brackets {
  static int depth(int[][] cut, int i, int j) {
    return i == j ? 0 : 1 + Math.max(depth(cut, i, cut[i][j]), depth(cut, cut[i][j] + 1, j));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int[] dims = new int[n + 1];
    Arrays.setAll(dims, i -> 5 + (i * i * 7 + i * 13) % 59);
    int[][] cost = new int[n][n];
    int[][] cut = new int[n][n];
    for (int len = 2; len <= n; len++) {
      for (int i = 0; i + len <= n; i++) {
        int j = i + len - 1;
        cost[i][j] = Integer.MAX_VALUE;
        for (int k = i; k < j; k++) {
          int c = cost[i][k] + cost[k + 1][j] + dims[i] * dims[k + 1] * dims[j + 1];
          if (c < cost[i][j]) {
            cost[i][j] = c;
            cut[i][j] = k;
          }
        }
      }
    }
    System.out.println("multiplications " + cost[0][n - 1]);
    System.out.println("nesting " + depth(cut, 0, n - 1));
  }
}
