package tau.vm.debug;

import java.util.Collection;
import java.util.stream.Collectors;
import tau.vm.Variable;

/** The pieces of layout that the trace and the debugger share. */
final class Rows {
  private static final int COLUMN = 30;

  private Rows() {}

  /** Two columns; the second may be empty. */
  static String beside(String left, String right) {
    return right.isEmpty() ? left : left + " ".repeat(Math.max(2, COLUMN - left.length())) + right;
  }

  static String list(Collection<Variable> variables) {
    return variables.stream().map(Variable::toString).collect(Collectors.joining(", "));
  }
}
