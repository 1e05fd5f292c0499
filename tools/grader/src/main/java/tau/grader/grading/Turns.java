package tau.grader.grading;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOSupplier;

/** Shares the machine, so that nobody is marked down because someone else's code kept it busy. */
public final class Turns {
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  private final AtomicInteger patience;

  /** Retries until {@code patience} steps have run out of time even alone. */
  public Turns(int patience) {
    this.patience = new AtomicInteger(patience);
  }

  /** Always retries, as marks must be fair however long that takes. */
  public Turns() {
    this(Integer.MAX_VALUE);
  }

  /** Takes a step beside the others, and once more, alone, if it ran out of time. */
  <T> T take(IOSupplier<T> step, Predicate<T> timedOut) throws IOException {
    T result = holding(machine.readLock(), step);
    if (timedOut.test(result) && patience.get() > 0) {
      result = holding(machine.writeLock(), step);
      patience.addAndGet(timedOut.test(result) ? -1 : 0);
    }
    return result;
  }

  private static <T> T holding(Lock lock, IOSupplier<T> step) throws IOException {
    lock.lock();
    try {
      return step.get();
    } finally {
      lock.unlock();
    }
  }
}
