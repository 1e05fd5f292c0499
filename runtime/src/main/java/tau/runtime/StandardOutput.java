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
 * cost more than most programs do. A timer flushes it, so that prompts and progress still show. If
 * it cannot be written, the process ends with status 3.
 */
public final class StandardOutput extends FileOutputStream implements Runnable {
  private static final long FLUSH_NANOS = 20_000_000;
  private static final long EXIT_MILLIS = 2_000;

  private StandardOutput() {
    super(FileDescriptor.out);
  }

  /** Marks the stream that is the process's own. */
  private static final class Installed extends PrintStream {
    Installed(StandardOutput output) {
      super(new BufferedOutputStream(output, 1 << 16), false, UTF_8);
    }
  }

  /** Exits after a failed write, which runs the shutdown hooks that delete scratch folders. */
  private static final class Abort extends Thread {
    @Override
    public void run() {
      System.exit(Stop.FAILED);
    }
  }

  /**
   * A shutdown hook. It waits for any write that is failing, so no other exit can report success
   * first. The thread that exits is the one that starts the hooks, and an Abort must not wait.
   */
  private static final class LastFlush extends Thread {
    @Override
    public synchronized void start() {
      if (!(Thread.currentThread() instanceof Abort)) {
        super.start();
      }
    }

    @Override
    public void run() {
      System.out.flush();
    }
  }

  public static void install() {
    StandardOutput output = new StandardOutput();
    System.setOut(new Installed(output));
    System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
    Runtime.getRuntime().addShutdownHook(new LastFlush());
    Thread timer = new Thread(output);
    timer.setDaemon(true);
    timer.start();
  }

  /** Whether {@code System.out} is the process's own output, and has not been replaced. */
  public static boolean isInstalled() {
    return System.out instanceof Installed;
  }

  /** The timer. */
  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(FLUSH_NANOS);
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
      if (!(Thread.currentThread() instanceof LastFlush)) {
        abort();
      }
      Runtime.getRuntime().halt(Stop.FAILED);
    }
  }

  /** A hook that prints would wait for this thread, hence the time limit. */
  private static void abort() {
    Thread abort = new Abort();
    abort.start();
    try {
      abort.join(EXIT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
