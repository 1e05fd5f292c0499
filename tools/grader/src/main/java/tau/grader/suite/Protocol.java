package tau.grader.suite;

import java.util.List;

/**
 * How a test is put to the student's command, and how the answer is read.
 *
 * @param options the words that go before the file
 * @param saying the text that a right answer holds, whatever its exit status; empty if there is
 *     none
 * @param refusals the texts by which the suite's faulty programs are turned down
 * @param tolerance how far a printed decimal may be from the expected one
 */
public record Protocol(
    Phase phase, List<String> options, String saying, List<String> refusals, double tolerance) {
  /** The labs' contract. */
  public static final Protocol DEFAULT = new Protocol(Phase.COMPILE, List.of(), "", List.of(), 0);
}
