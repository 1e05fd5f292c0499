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
 * @param trims whether white space at the end of an output is passed over
 */
public record Protocol(
    Phase phase,
    List<String> options,
    String saying,
    List<String> refusals,
    double tolerance,
    boolean trims) {
  /** The labs' contract. */
  public static final Protocol DEFAULT =
      new Protocol(Phase.COMPILE, List.of(), "", List.of(), 0, false);

  /** The lines of an output, as they are compared. */
  public List<String> lines(String output) {
    return (trims ? output.stripTrailing() : output).lines().toList();
  }
}
