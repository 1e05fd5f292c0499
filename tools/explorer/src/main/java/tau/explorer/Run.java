package tau.explorer;

import java.util.List;

/**
 * A recorded run. Steps share their values, and their lists of values, by index.
 *
 * @param steps before each instruction: its row, the step that called its method or -1, and the
 *     lists that are its stack, its locals and the globals
 * @param result what was printed after the last instruction
 */
public record Run(
    List<int[]> steps,
    List<List<Integer>> lists,
    List<Value> values,
    List<Effect> effects,
    String result,
    Ending ending) {

  /** The slot is -1 unless it is a local, and the name is empty on the stack. */
  record Value(int slot, String name, String type, String text) {}

  /** What a step printed or threw. */
  record Effect(int step, String output, String thrown) {}

  /** The status is that of {@code tau explore}. */
  public record Ending(Kind kind, int status, String message) {}

  enum Kind {
    FINISHED,
    CUT,
    FAILED,
    NOT_STARTED
  }
}
