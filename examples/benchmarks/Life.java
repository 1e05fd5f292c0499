/** The twin of life.tau. */
public class Life {
  static final int SIDE = 64;

  static int seed = 2024;

  static int random(int bound) {
    seed = (seed * 1103 + 12345) % 1000003;
    return seed % bound;
  }

  static int neighbours(boolean[][] grid, int row, int col) {
    int count = 0;
    for (int dr = -1; dr < 2; dr++) {
      for (int dc = -1; dc < 2; dc++) {
        if ((dr != 0 || dc != 0) && grid[(row + dr + SIDE) % SIDE][(col + dc + SIDE) % SIDE]) {
          count++;
        }
      }
    }
    return count;
  }

  static boolean[][] step(boolean[][] grid) {
    boolean[][] next = new boolean[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
      for (int col = 0; col < SIDE; col++) {
        int around = neighbours(grid, row, col);
        next[row][col] = around == 3 || around == 2 && grid[row][col];
      }
    }
    return next;
  }

  static int population(boolean[][] grid) {
    int alive = 0;
    for (int row = 0; row < SIDE; row++) {
      for (int col = 0; col < SIDE; col++) {
        if (grid[row][col]) {
          alive++;
        }
      }
    }
    return alive;
  }

  public static void main(String[] args) {
    int generations = Integer.parseInt(args[0]);
    boolean[][] grid = new boolean[SIDE][SIDE];
    for (int row = 0; row < SIDE; row++) {
      for (int col = 0; col < SIDE; col++) {
        grid[row][col] = random(3) == 0;
      }
    }
    int total = 0;
    for (int i = 0; i < generations; i++) {
      grid = step(grid);
      total += population(grid);
    }
    System.out.println("alive " + population(grid) + ", in all " + total);
  }
}
