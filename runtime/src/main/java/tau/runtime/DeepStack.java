package tau.runtime;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Runs a task on a thread with a large stack. A {@code FutureTask} would be slower to load. */
public final class DeepStack<T> implements Runnable {
  /** Holds a million calls of a function with a few variables, and fills in about a second. */
  public static final long FOR_PROGRAMS = 160L << 20;

  /** Holds any recursive pass over the deepest tree that the parser accepts. */
  public static final long FOR_COMPILER = 1L << 30;

  /** An upper bound on how fast a program can fill the heap. */
  private static final long BYTES_PER_MILLI = 32 << 20;

  private final Callable<T> task;
  private @Nullable T result;
  private @Nullable Throwable thrown;

  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve;

  private DeepStack(Callable<T> task) {
    this.task = task;
  }

  /** Waits for the task's result, or for what it throws, which becomes the exception's cause. */
  public static <T> @Nullable T call(long stackBytes, Callable<T> task) throws ExecutionException {
    DeepStack<T> call = new DeepStack<>(task);
    Thread thread = new Thread(null, call, "main", stackBytes);
    thread.start();
    try {
      call.await(thread);
    } catch (InterruptedException e) {
      thread.interrupt();
      throw new Stop(Stop.FAILED, "interrupted");
    }
    if (call.thrown != null) {
      throw new ExecutionException("", call.thrown);
    }
    return call.result;
  }

  /**
   * Reserves memory for reporting "out of memory", since a global may keep the heap full. The
   * reserve is one of the 2,048 regions of a G1 heap. A task that ends quickly never allocates it.
   */
  private void await(Thread thread) throws InterruptedException {
    long heap = Runtime.getRuntime().maxMemory();
    thread.join(1 + heap / BYTES_PER_MILLI);
    if (thread.isAlive()) {
      reserve = new byte[(int) Math.min(Math.max(heap / 2048, 1 << 19), 1 << 25)];
      thread.join();
      reserve = null;
    }
  }

  @Override
  public void run() {
    try {
      result = task.call();
    } catch (Throwable e) {
      thrown = e;
    }
  }
}
