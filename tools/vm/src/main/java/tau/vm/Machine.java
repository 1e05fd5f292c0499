package tau.vm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jvm.DebugInfo;

/**
 * The stack VM, loaded with one program for one run. The classes must have passed the checker.
 *
 * <p>To its user it is a class loader: call a static method of a class from {@link #loader} by
 * reflection, and the VM interprets it, with results, exceptions and stack traces as on the JVM.
 * The first such call is the run; later ones are neither counted nor watched.
 */
public final class Machine {
  public static final long NO_LIMIT = Long.MAX_VALUE;

  /** A watched call keeps a copy of its frame as well, so fewer of them fit. */
  private static final int MAX_WATCHED_SLOTS = CallStack.MAX_SLOTS / 4;

  private final ProxyClasses proxies;
  private final Meter meter;
  private final Engine engine;
  private final @Nullable SnapshotTaker snapshots;
  private @Nullable Thread running;
  private @Nullable Counts counts;
  private @Nullable Halt halt;

  private Machine(
      List<ClassDef> classes,
      ClassLoader library,
      boolean metered,
      long limit,
      @Nullable Watcher watcher,
      DebugInfo types) {
    CodeSpace code = new CodeSpace(metered);
    CallStack stack =
        new CallStack(code, watcher == null ? CallStack.MAX_SLOTS : MAX_WATCHED_SLOTS);
    this.proxies = new ProxyClasses(classes, library, this, code);
    this.snapshots =
        watcher == null ? null : new SnapshotTaker(stack, proxies, watcher, new SourceTypes(types));
    this.meter = new Meter(limit, snapshots);
    this.engine = new Engine(stack, proxies, meter, snapshots);
  }

  /** Runs at full speed. {@code library} loads every class that is not among {@code classes}. */
  public static Machine plain(List<ClassDef> classes, ClassLoader library) {
    return new Machine(classes, library, false, NO_LIMIT, null, DebugInfo.NONE);
  }

  /** Counts instructions, and halts rather than execute more than {@code limit}. */
  public static Machine counting(List<ClassDef> classes, ClassLoader library, long limit) {
    return new Machine(classes, library, true, limit, null, DebugInfo.NONE);
  }

  /** Counts, and shows each step to a watcher, who also gets all that goes to System.out. */
  public static Machine watched(
      List<ClassDef> classes, ClassLoader library, long limit, Watcher watcher, DebugInfo types) {
    return new Machine(classes, library, true, limit, watcher, types);
  }

  public ClassLoader loader() {
    return proxies;
  }

  /** What the run executed, however it ended; empty on a plain machine. */
  public Counts counts() {
    return counts == null ? Counts.of(List.of()) : counts;
  }

  /** What the run threw, if it was the VM that ended it. */
  public @Nullable Halt halt() {
    return halt;
  }

  /** A call from Java: the run itself, or a library calling back. */
  @Nullable Object call(VmMethod method, @Nullable Object[] arguments) throws Throwable {
    if (!claim()) {
      return engine.call(method, arguments);
    }
    try {
      return counts == null ? run(method, arguments) : engine.call(method, arguments);
    } finally {
      running = null;
    }
  }

  /** Whether the machine was idle. It has one stack, so only one thread can be in it. */
  private synchronized boolean claim() {
    Thread owner = running;
    if (owner != null && !owner.equals(Thread.currentThread())) {
      Halt refusal = Halt.unsupported("work with threads");
      engine.halt = refusal;
      owner.interrupt();
      throw refusal;
    }
    running = Thread.currentThread();
    return owner == null;
  }

  private @Nullable Object run(VmMethod entry, @Nullable Object[] arguments) throws Throwable {
    if (snapshots != null) {
      snapshots.start();
    }
    try {
      return engine.call(entry, arguments);
    } finally {
      engine.releaseReserve();
      meter.release();
      halt = engine.halt;
      engine.halt = null;
      counts = Counts.of(proxies.used());
      if (snapshots != null) {
        snapshots.stop();
      }
    }
  }
}
