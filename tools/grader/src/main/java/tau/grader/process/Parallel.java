package tau.grader.process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOFunction;

/** Does one task for each item of a list, several at a time. */
public final class Parallel {
  private static final int SECONDS_TO_STOP = 10;

  private Parallel() {}

  /** The results are in the items' order. If one task throws, the others are stopped. */
  public static <T, R> List<R> map(List<T> items, int threads, IOFunction<T, R> task)
      throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<Future<R>> started = items.stream().map(i -> pool.submit(() -> task.apply(i))).toList();
      List<R> results = new ArrayList<>();
      try {
        for (Future<R> future : started) {
          results.add(future.get());
        }
      } finally {
        pool.shutdownNow();
        pool.awaitTermination(SECONDS_TO_STOP, TimeUnit.SECONDS);
      }
      return results;
    } catch (InterruptedException e) {
      throw AtExit.stopped();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) e.getCause();
    }
  }
}
