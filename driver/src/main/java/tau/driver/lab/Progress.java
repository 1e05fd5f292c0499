package tau.driver.lab;

/** A counter that rewrites its own line on a terminal, and is silent elsewhere. */
final class Progress implements AutoCloseable {
  private final boolean terminal = Boolean.getBoolean("tau.terminal");
  private final String title;
  private final long total;
  private long done;
  private long failed;
  private int width;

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
    rewrite(title + ": " + done + " of " + total + (failed > 0 ? ", " + failed + " failed" : ""));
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
