/** The twin of knights.tau. */
public class Knights {
  // A linked list of jumps, which ends in null.
  record Jump(int rows, int cols, Jump next) {}

  static final int SIDE = 5;
  static final Jump JUMPS =
      link(new int[][] {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});

  private final boolean[][] visited = new boolean[SIDE][SIDE];
  private int found;

  static Jump link(int[][] pairs) {
    Jump list = null;
    for (int i = pairs.length - 1; i >= 0; i--) {
      list = new Jump(pairs[i][0], pairs[i][1], list);
    }
    return list;
  }

  static boolean onBoard(int row, int col) {
    return 0 <= row && row < SIDE && 0 <= col && col < SIDE;
  }

  void visit(int row, int col, int count) {
    if (count == SIDE * SIDE) {
      found++;
      return;
    }
    visited[row][col] = true;
    for (Jump jump = JUMPS; jump != null; jump = jump.next()) {
      int r = row + jump.rows();
      int c = col + jump.cols();
      if (onBoard(r, c) && !visited[r][c]) {
        visit(r, c, count + 1);
      }
    }
    visited[row][col] = false;
  }

  static int toursFrom(int row, int col) {
    Knights search = new Knights();
    search.visit(row, col, 1);
    return search.found;
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int total = 0;
    for (int square = 0; square < n; square++) {
      total += toursFrom(square / SIDE % SIDE, square % SIDE);
    }
    System.out.println(total);
  }
}
