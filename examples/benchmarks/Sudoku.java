/** The twin of sudoku.tau. */
public class Sudoku {
  static final String PUZZLE =
      "530070000600195000098000060800060003000000000000000000000000000000000000000000000";

  final int[] board = new int[81];
  final int limit;
  int found;
  int tried;

  Sudoku(int limit) {
    this.limit = limit;
    for (int i = 0; i < 81; i++) board[i] = PUZZLE.charAt(i) - '0';
  }

  static boolean allowed(int[] board, int cell, int digit) {
    int row = cell / 9, column = cell % 9;
    int corner = row / 3 * 27 + column / 3 * 3;
    for (int i = 0; i < 9; i++) {
      if (board[row * 9 + i] == digit
          || board[i * 9 + column] == digit
          || board[corner + i / 3 * 9 + i % 3] == digit) return false;
    }
    return true;
  }

  void solve(int cell) {
    if (cell == 81) {
      found++;
    } else if (board[cell] != 0) {
      solve(cell + 1);
    } else {
      for (int digit = 1; digit < 10; digit++) {
        if (found < limit && allowed(board, cell, digit)) {
          tried++;
          board[cell] = digit;
          solve(cell + 1);
          board[cell] = 0;
        }
      }
    }
  }

  public static void main(String[] args) {
    Sudoku s = new Sudoku(Integer.parseInt(args[0]));
    s.solve(0);
    System.out.println(s.found + " solutions, " + s.tried + " placements");
  }
}
