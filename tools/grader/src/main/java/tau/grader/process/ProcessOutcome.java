package tau.grader.process;

import java.math.BigDecimal;

/**
 * What a student's compiler or program did.
 *
 * @param summary how it ended, in words that follow "the compiler" or "the program"
 */
public record ProcessOutcome(
    Ending ending, int status, String summary, String output, String errors) {
  private static final int NO_STATUS = -1;

  public static ProcessOutcome exited(int status, String output, String errors) {
    return new ProcessOutcome(
        Ending.EXITED, status, "exited with status " + status, output, errors);
  }

  public static ProcessOutcome notStarted(String why) {
    return new ProcessOutcome(Ending.NOT_STARTED, NO_STATUS, "could not be started", "", why);
  }

  /** The outcome of a process that the grader had to end. */
  public static ProcessOutcome stopped(Ending ending, Limits limits, String output, String errors) {
    String seconds =
        BigDecimal.valueOf(limits.time().toMillis(), 3).stripTrailingZeros().toPlainString();
    String summary =
        switch (ending) {
          case TIMED_OUT -> "did not finish in " + seconds + " s";
          case FLOODED -> "printed more than " + limits.outputMegabytes() + " MB";
          case OUT_OF_MEMORY -> "used more than " + limits.memoryMegabytes() + " MB of memory";
          case LEFT_PROCESSES -> "left a process running";
          case EXITED, CALLED_EXIT, NOT_STARTED ->
              throw new IllegalArgumentException(ending.name());
        };
    return new ProcessOutcome(ending, NO_STATUS, summary, output, errors);
  }

  public boolean succeeded() {
    return status == 0;
  }

  public boolean exited() {
    return ending == Ending.EXITED || calledExit();
  }

  public boolean calledExit() {
    return ending == Ending.CALLED_EXIT;
  }

  public boolean timedOut() {
    return ending == Ending.TIMED_OUT;
  }
}
