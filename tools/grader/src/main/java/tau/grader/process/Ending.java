package tau.grader.process;

/** How a student's compiler or program came to an end. */
public enum Ending {
  EXITED,
  /** A compiled program ended its whole JVM. */
  CALLED_EXIT,
  NOT_STARTED,
  TIMED_OUT,
  FLOODED,
  OUT_OF_MEMORY,
  LEFT_PROCESSES
}
