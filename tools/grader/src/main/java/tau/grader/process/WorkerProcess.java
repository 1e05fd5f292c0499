package tau.grader.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * A JVM that serves one request after another. Requests go to its standard input. It writes {@link
 * #START} to standard error once it is up, and again before each reply.
 */
public final class WorkerProcess<R> {
  /** Sets a reply apart from the warnings that a JVM may print on the same stream. */
  public static final int START = 0;

  private static final int MAX_NOISE = 2000;

  private final Child child;
  private final CountDownLatch starting = new CountDownLatch(1);
  private final Semaphore answered = new Semaphore(0);
  private final StringBuilder noise = new StringBuilder();
  private volatile @Nullable R reply;
  private volatile boolean greeted;

  public WorkerProcess(Child child, IOFunction<DataInputStream, R> reader) {
    this.child = child;
    Thread listener = new Thread(() -> listen(reader));
    listener.setDaemon(true);
    listener.start();
  }

  public Child child() {
    return child;
  }

  /**
   * Waits until the worker replies or ends, or else gives the limit that it passed.
   *
   * @param earlier the bytes in {@code logs} that do not count as its output
   */
  public Optional<Ending> ask(IOConsumer<DataOutputStream> request, long earlier, Path... logs) {
    reply = null;
    // Its start has a time limit of its own, and is not charged to the first request.
    Optional<Ending> cut =
        child.await(millis -> starting.await(millis, MILLISECONDS), earlier, logs);
    if (cut.isPresent()) {
      return cut;
    }
    try {
      DataOutputStream out = new DataOutputStream(child.process().getOutputStream());
      request.accept(out);
      out.flush();
    } catch (IOException ended) {
      child.process().destroyForcibly();
    }
    return child.await(millis -> answered.tryAcquire(millis, MILLISECONDS), earlier, logs);
  }

  /** To the last request; null if there was none. */
  public @Nullable R reply() {
    return reply;
  }

  public boolean cameUp() {
    return greeted;
  }

  /** What else it has printed on standard error. */
  public String noise() {
    return noise.toString();
  }

  private void listen(IOFunction<DataInputStream, R> reader) {
    try (DataInputStream in = new DataInputStream(child.process().getErrorStream())) {
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (next == START && !greeted) {
          greeted = true;
          starting.countDown();
        } else if (next == START) {
          reply = reader.apply(in);
          answered.release();
        } else if (noise.length() < MAX_NOISE) {
          noise.append((char) next);
        }
      }
    } catch (IOException ended) {
      child.process().destroyForcibly();
    }
    starting.countDown();
    answered.release();
  }
}
