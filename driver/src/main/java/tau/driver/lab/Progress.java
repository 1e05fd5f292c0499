package tau.driver.lab;

import tau.host.Messages;

/** A counter that rewrites its own line on a terminal, and is silent elsewhere. */
final class Progress implements AutoCloseable {
  private final boolean terminal = Messages.onTerminal();
  private final String title;
  private final long total;
  private long done;
  private long failed;
  private int width;

  /** {@code total} is 0 if it is not known. */
  Progress(String title, long total) {
    this.title = title;
    this.total = total;
    show();
  }

  synchronized void step(boolean passed) {
    done++;
    failed += passed ? 0 : 1;
    show();
  }

  private void show() {
    String count = total > 0 ? done + " of " + total : Long.toString(done);
    rewrite(title + ": " + count + (failed > 0 ? ", " + failed + " failed" : ""));
  }

  private void rewrite(String line) {
    if (terminal) {
      System.out.flush();
      System.err.print("\r" + " ".repeat(width) + "\r" + line);
      System.err.flush();
      width = line.length();
    }
  }

  @Override
  public synchronized void close() {
    rewrite("");
  }
}
