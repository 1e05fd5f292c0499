package tau.vm;

/** The VM's own end to a run. No handler in the program catches it. */
public final class Halt extends Error {
  /** Why the run ended. */
  public enum Reason {
    /** The program called {@code System.exit}. */
    EXIT,
    STEP_LIMIT,
    /** The VM cannot do what the program asked for. */
    UNSUPPORTED,
    /** The watcher has seen enough. */
    ABANDONED
  }

  private final Reason reason;
  private final int status;

  private Halt(Reason reason, int status, String message) {
    super(message);
    this.reason = reason;
    this.status = status;
  }

  static Halt exit(int status) {
    return new Halt(Reason.EXIT, status, "exit " + status);
  }

  static Halt stepLimit(long steps) {
    String unit = steps == 1 ? " instruction" : " instructions";
    return new Halt(Reason.STEP_LIMIT, 0, "stopped at the limit of " + steps + unit);
  }

  static Halt unsupported(String action) {
    return new Halt(Reason.UNSUPPORTED, 0, "the stack VM cannot " + action + "; the JVM can");
  }

  /** For a {@link Watcher} to throw. */
  public static Halt abandoned() {
    return new Halt(Reason.ABANDONED, 0, "the run was abandoned");
  }

  public Reason reason() {
    return reason;
  }

  /** What the program gave to {@code System.exit}. */
  public int status() {
    return status;
  }

  @Override
  @SuppressWarnings("OverrideThrowableToString") // The name of this class means nothing to a user.
  public String toString() {
    return String.valueOf(getMessage());
  }
}
