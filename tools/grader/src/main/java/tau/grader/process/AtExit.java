package tau.grader.process;

import tau.runtime.Stop;

/** Tidies up when closed, or when the grader is stopped before that, as by Ctrl-C. */
final class AtExit implements AutoCloseable {
  private static final long GRACE_MILLIS = 300;

  private final Runnable tidy;
  private final Thread hook;

  AtExit(Runnable tidy) {
    this.tidy = tidy;
    this.hook = new Thread(() -> tidyTwice(tidy));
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

  /** Other threads run on until they notice the stop, and may make again what was removed. */
  private static void tidyTwice(Runnable tidy) {
    tidy.run();
    Child.pause(GRACE_MILLIS);
    tidy.run();
  }

  static Stop stopped() {
    return new Stop(Stop.REJECTED, "");
  }
}
