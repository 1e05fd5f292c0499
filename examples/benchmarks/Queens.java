/** The twin of queens.tau. The empty list is null. */
public class Queens {
  record List<T>(T head, List<T> tail) {}

  static boolean isSafe(List<Integer> placed, int column) {
    int distance = 1;
    for (List<Integer> rest = placed; rest != null; rest = rest.tail()) {
      if (rest.head() == column || Math.abs(rest.head() - column) == distance++) {
        return false;
      }
    }
    return true;
  }

  static int solutions(int n, int row, List<Integer> placed) {
    if (row == n) {
      return 1;
    }
    int count = 0;
    for (int column = 0; column < n; column++) {
      if (isSafe(placed, column)) {
        count += solutions(n, row + 1, new List<>(column, placed));
      }
    }
    return count;
  }

  public static void main(String[] args) {
    System.out.println(solutions(Integer.parseInt(args[0]), 0, null));
  }
}
