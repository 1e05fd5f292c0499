package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.locks.LockSupport;

/**
 * The process's output: UTF-8 in any locale, and buffered, since a system call for each line would
 * cost more than most programs do. A timer flushes it, so that prompts and progress still show.
 */
public final class StandardOutput extends FileOutputStream implements Runnable {
  private static final long FLUSH_NANOS = 20_000_000;
  private static final long TIDY_MILLIS = 5_000;

  private boolean ending;

  private StandardOutput() {
    super(FileDescriptor.out);
  }

  /** Marks the stream that is the process's own. */
  private static final class Installed extends PrintStream {
    Installed(StandardOutput output) {
      super(new BufferedOutputStream(output, 1 << 16), false, UTF_8);
    }
  }

  public static void install() {
    StandardOutput output = new StandardOutput();
    System.setOut(new Installed(output));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    Runtime.getRuntime().addShutdownHook(new Thread(output));
    Thread timer =
        new Thread(
            new Runnable() {
              @Override
              public void run() {
                while (true) {
                  LockSupport.parkNanos(FLUSH_NANOS);
                  System.out.flush();
                }
              }
            });
    timer.setDaemon(true);
    timer.start();
  }

  /** Whether {@code System.out} is the process's own output, and has not been replaced. */
  public static boolean isInstalled() {
    return System.out instanceof Installed;
  }

  /** The last flush, as the process ends. */
  @Override
  public void run() {
    if (isFirstToEnd()) {
      System.out.flush();
    }
  }

  /** A PrintStream hides errors, so a program would print for ever into a closed pipe. */
  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      if (!String.valueOf(e.getMessage()).contains("pipe")) {
        System.err.println("error: cannot write the output: " + e.getMessage());
      }
      if (isFirstToEnd()) {
        runShutdownHooks();
      }
      Runtime.getRuntime().halt(Stop.FAILED);
    }
  }

  private synchronized boolean isFirstToEnd() {
    boolean first = !ending;
    ending = true;
    return first;
  }

  /** They delete scratch folders. One that prints would wait for this thread, hence the limit. */
  private static void runShutdownHooks() {
    Thread exit =
        new Thread() {
          @Override
          public void run() {
            System.exit(Stop.FAILED);
          }
        };
    exit.start();
    try {
      exit.join(TIDY_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
