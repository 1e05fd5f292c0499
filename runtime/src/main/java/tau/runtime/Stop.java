package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Ends a run early, with an exit status and, unless it is empty, a message. */
public class Stop extends RuntimeException {
  /** The input was rejected, or tests failed. */
  public static final int REJECTED = 1;

  /** The command line was wrong. */
  public static final int USAGE = 2;

  /** The program failed while running. */
  public static final int FAILED = 3;

  private final int status;

  public Stop(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }

  public static Stop usage(String message) {
    return new Stop(USAGE, "error: " + message);
  }

  public static Stop rejected(String message) {
    return new Stop(REJECTED, "error: " + message);
  }

  public int status() {
    return status;
  }

  /** Prints the message after all earlier output, and gives the exit status. */
  public int report() {
    String message = String.valueOf(getMessage());
    Output.finish();
    System.err.writeBytes((message.isEmpty() ? "" : message + "\n").getBytes(UTF_8));
    return status;
  }
}
