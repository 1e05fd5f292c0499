package tau.grader.suite;

import java.util.List;
import tau.source.Source;

/**
 * A program, and what must become of it: either it is rejected, or each run goes as described.
 *
 * @param source the file as it was written
 * @param program the same lines with the expectations blanked: all that a compiler under test sees
 * @param errors the places at which the program may be rejected
 */
public record TestCase(Source source, String program, List<Run> runs, List<ExpectedFault> errors) {
  public boolean mustBeRejected() {
    return !errors.isEmpty();
  }
}
