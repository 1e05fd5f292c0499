/** The twin of delannoy.tau. */
public class Delannoy {
  static long delannoy(int m, int n) {
    if (m == 0 || n == 0) return 1;
    return delannoy(m - 1, n) + delannoy(m, n - 1) + delannoy(m - 1, n - 1);
  }

  static long motzkin(int steps, int height) {
    if (height < 0 || height > steps) return 0;
    if (steps == 0) return 1;
    return motzkin(steps - 1, height + 1)
        + motzkin(steps - 1, height)
        + motzkin(steps - 1, height - 1);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int rows = n / 2;
    System.out.println(delannoy(rows, n - rows));
    System.out.println(motzkin(n - 4, 0));
  }
}
