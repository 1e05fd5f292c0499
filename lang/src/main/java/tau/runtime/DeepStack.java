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

  private final Callable<T> task;
  private @Nullable T result;
  private @Nullable Throwable thrown;

  /** Room in which to report that the heap is full, when a global keeps it so. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 19];

  private DeepStack(Callable<T> task) {
    this.task = task;
  }

  /** Waits for the task's result, or for what it throws, which becomes the exception's cause. */
  public static <T> @Nullable T call(long stackBytes, Callable<T> task) throws ExecutionException {
    DeepStack<T> call = new DeepStack<>(task);
    Thread thread = new Thread(null, call, "main", stackBytes);
    thread.start();
    try {
      thread.join();
    } catch (InterruptedException e) {
      thread.interrupt();
      throw new Stop(Stop.FAILED, "interrupted");
    }
    if (call.thrown != null) {
      throw new ExecutionException("", call.thrown);
    }
    return call.result;
  }

  @Override
  public void run() {
    try {
      result = task.call();
    } catch (Throwable e) {
      reserve = null;
      thrown = e;
    }
  }
}
