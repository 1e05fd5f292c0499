package tau.vm.debug;

/** The two columns in which the trace and the debugger show an instruction. */
final class Columns {
  private static final int COLUMN = 30;

  private Columns() {}

  /** The second may be empty. */
  static String beside(String left, String right) {
    return right.isEmpty() ? left : left + " ".repeat(Math.max(2, COLUMN - left.length())) + right;
  }
}
