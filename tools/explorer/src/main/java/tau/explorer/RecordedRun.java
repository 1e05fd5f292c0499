package tau.explorer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.vm.values.ObjectFormat;

/**
 * A recorded run. Steps share their values, and their lists of values, by index.
 *
 * @param steps before each instruction: its row, the step that called its method or -1, and the
 *     lists that are its stack, its locals and the globals
 * @param writes the step from which it shows, the object, the cell and the value; for the cell -1,
 *     the object's length
 * @param maxCells the most that are recorded of one object
 * @param result what was printed after the last instruction
 */
record RecordedRun(
    List<int[]> steps,
    List<List<Integer>> lists,
    List<RecordedValue> values,
    List<ObjectFormat> shapes,
    List<RecordedObject> objects,
    List<int[]> writes,
    int maxCells,
    List<Printed> effects,
    String result,
    RunEnding ending) {

  /**
   * The slot is -1 unless it is a local, and the name is empty unless it is a variable. A flag that
   * is not set is null, which keeps it out of the page.
   *
   * @param object its index, or -1
   * @param readings one in each notation
   * @param madeUp whether it is a global that the source does not have
   */
  record RecordedValue(
      int slot,
      String name,
      int object,
      List<Reading> readings,
      @Nullable Boolean isNull,
      @Nullable Boolean madeUp) {}

  /** A value in one notation. Without a text, it is written as its object's shape says. */
  record Reading(String type, @Nullable String text) {}

  /** An object as it was first seen, at the step {@code born}. It has a shape in each notation. */
  record RecordedObject(List<Integer> shapes, int born, int length, List<Integer> cells) {}

  /** What a step wrote to standard output and standard error, and what it threw. */
  record Printed(int step, String output, String errors, String thrown) {}

  /** The status is that of {@code tau explore}. The cause is a failure's message, without calls. */
  record RunEnding(EndKind kind, int status, String message, String cause) {}

  enum EndKind {
    FINISHED,
    CUT,
    FAILED,
    NOT_STARTED
  }
}
