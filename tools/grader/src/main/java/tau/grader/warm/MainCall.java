package tau.grader.warm;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * One run of a compiler's {@code main}, which begins and ends as a JVM's life does: it ends at
 * {@code System.exit} or with its last thread that is no daemon, and then its shutdown hooks run.
 */
final class MainCall extends ThreadGroup {
  /** Less than a process has, so that a recursion near the limit is left to a process. */
  private static final long STACK_BYTES = 384 << 10;

  private static final long SETTLE_MILLIS = 250;
  private static final long POLL_NANOS = 50_000;

  private final CompletableFuture<Integer> exit = new CompletableFuture<>();
  private final List<Thread> hooks = new CopyOnWriteArrayList<>();
  private volatile boolean faithful = true;
  private volatile boolean over;

  MainCall() {
    super("main");
  }

  void perform(ClassLoader loader, LaunchLine launch, WorkOrder order)
      throws IOException, InterruptedException {
    try (RedirectedStreams streams = new RedirectedStreams(order)) {
      Intercepts.serve(this, streams);
      Thread main = new Thread(this, () -> callMain(loader, launch), "main", STACK_BYTES);
      main.setContextClassLoader(loader);
      main.start();
      exit.join();
      if (faithful) {
        hooks.forEach(Thread::start);
        for (Thread hook : hooks) {
          hook.join();
        }
      }
    }
    over = true;
    awaitStillness();
  }

  private void callMain(ClassLoader loader, LaunchLine launch) {
    int status = 0;
    try {
      MethodHandle main = mainOf(Class.forName(launch.mainClass(), false, loader));
      String[] arguments = launch.arguments().toArray(new String[0]);
      try {
        main.invokeExact(arguments);
      } catch (Throwable thrown) {
        status = 1;
        report(thrown);
      }
      awaitOtherThreads();
    } catch (ReflectiveOperationException | InterruptedException | RuntimeException | Error e) {
      faithful = false;
    }
    exit.complete(status);
  }

  private static MethodHandle mainOf(Class<?> type) throws ReflectiveOperationException {
    Method main = type.getMethod("main", String[].class);
    if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
      throw new NoSuchMethodException("main");
    }
    main.setAccessible(true);
    return MethodHandles.lookup().unreflect(main).asFixedArity();
  }

  /** Prints a crash as the JVM would, without the frames that lie below {@code main} here. */
  private void report(Throwable thrown) {
    thrown.setStackTrace(
        Arrays.stream(thrown.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().equals(MainCall.class.getName()))
            .toArray(StackTraceElement[]::new));
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
  }

  /** Running out of stack or memory, or a class that will not load, may be this JVM's doing. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (thrown instanceof VirtualMachineError || thrown instanceof LinkageError) {
      giveUp();
    } else {
      super.uncaughtException(thread, thrown);
    }
  }

  private void awaitOtherThreads() throws InterruptedException {
    for (Thread thread : threads()) {
      if (!thread.equals(Thread.currentThread()) && !thread.isDaemon()) {
        thread.join();
        awaitOtherThreads();
      }
    }
  }

  /** A thread that neither ends nor waits for ever would run on into the next test. */
  private void awaitStillness() {
    long deadline = System.nanoTime() + MILLISECONDS.toNanos(SETTLE_MILLIS);
    for (Thread thread : threads()) {
      while (faithful && thread.isAlive() && thread.getState() != Thread.State.WAITING) {
        faithful = System.nanoTime() - deadline < 0;
        LockSupport.unpark(thread);
        LockSupport.parkNanos(POLL_NANOS);
      }
    }
  }

  private List<Thread> threads() {
    Thread[] threads = new Thread[activeCount() + 1];
    return Arrays.asList(threads).subList(0, enumerate(threads));
  }

  void exit(int status) {
    exit.complete(status);
    freeze();
  }

  void giveUp() {
    faithful = false;
    exit.complete(0);
  }

  void addHook(Thread hook) {
    hooks.add(hook);
  }

  void freezeIfOver() {
    if (over) {
      freeze();
    }
  }

  /** Stops this thread for good. An exception would run its {@code finally} blocks. */
  void freeze() {
    while (true) {
      Thread.interrupted();
      LockSupport.park();
    }
  }

  boolean isFaithful() {
    return faithful;
  }

  /** As a parent process sees it: on Unix, only the low byte. */
  int status() {
    return File.separatorChar == '/' ? exit.join() & 0xFF : exit.join();
  }
}
