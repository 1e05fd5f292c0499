package tau.grader.suite;

/**
 * Where a test expects an error or a failure.
 *
 * @param line counted from 1, or {@link #ANYWHERE}
 * @param words what the toolkit's own message says, or nothing; the grader ignores them
 */
public record ExpectedFault(int line, String words) {
  /** The line of a fault that names none. */
  public static final int ANYWHERE = 0;

  public static final ExpectedFault ANY = new ExpectedFault(ANYWHERE, "");
}
