import java.util.Arrays;
import java.util.List;

/** The twin of noughts.tau. */
public class Noughts {
  enum Mark {
    EMPTY,
    CROSS,
    NOUGHT
  }

  record Line(int a, int b, int c) {}

  static final List<Line> LINES =
      List.of(
          new Line(0, 1, 2),
          new Line(3, 4, 5),
          new Line(6, 7, 8),
          new Line(0, 3, 6),
          new Line(1, 4, 7),
          new Line(2, 5, 8),
          new Line(0, 4, 8),
          new Line(2, 4, 6));

  static int visited = 0;

  static boolean wins(Mark[] board, Mark mark) {
    for (Line line : LINES) {
      if (board[line.a()] == mark && board[line.b()] == mark && board[line.c()] == mark) {
        return true;
      }
    }
    return false;
  }

  static int maximise(Mark[] board, int free, int alpha, int beta) {
    visited++;
    if (wins(board, Mark.NOUGHT)) {
      return -1 - free;
    }
    if (free == 0) {
      return 0;
    }
    int best = alpha;
    for (int i = 0; i < 9 && best < beta; i++) {
      if (board[i] == Mark.EMPTY) {
        board[i] = Mark.CROSS;
        best = Math.max(best, minimise(board, free - 1, best, beta));
        board[i] = Mark.EMPTY;
      }
    }
    return best;
  }

  static int minimise(Mark[] board, int free, int alpha, int beta) {
    visited++;
    if (wins(board, Mark.CROSS)) {
      return 1 + free;
    }
    if (free == 0) {
      return 0;
    }
    int best = beta;
    for (int i = 0; i < 9 && best > alpha; i++) {
      if (board[i] == Mark.EMPTY) {
        board[i] = Mark.NOUGHT;
        best = Math.min(best, maximise(board, free - 1, alpha, best));
        board[i] = Mark.EMPTY;
      }
    }
    return best;
  }

  public static void main(String[] args) {
    int games = Integer.parseInt(args[0]);
    int total = 0;
    for (int game = 0; game < games; game++) {
      Mark[] board = new Mark[9];
      Arrays.fill(board, Mark.EMPTY);
      board[game % 9] = Mark.CROSS;
      board[(game + 1 + game / 9 % 8) % 9] = Mark.NOUGHT;
      total += maximise(board, 7, -100, 100);
    }
    System.out.println("score " + total + " after " + visited + " positions");
  }
}
