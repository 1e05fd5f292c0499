package tau.labs.process;

import tau.runtime.Stop;

/** Tidies up when closed, or when the grader is stopped before that, as by Ctrl-C. */
final class AtExit implements AutoCloseable {
  private final Runnable tidy;
  private final Thread hook;

  AtExit(Runnable tidy) {
    this.tidy = tidy;
    this.hook = new Thread(tidy);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      tidy.run();
      throw stopped();
    }
  }

  /** Throws if the grader is being stopped, so that work cut short is never taken for a result. */
  @Override
  public void close() {
    tidy.run();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      throw stopped();
    }
  }

  static Stop stopped() {
    return new Stop(Stop.REJECTED, "");
  }
}
