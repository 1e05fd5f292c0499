package tau.vm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a method to its end: drives the interpreter, and finds the handler for each exception. */
final class Engine {
  /** Set once the VM has ended the run, so that it still ends if a library catches the Halt. */
  volatile @Nullable Halt halt;

  private final CallStack stack;
  private final ProxyClasses proxies;
  private final Meter meter;
  private final Services services;
  private final @Nullable SnapshotTaker snapshots;
  private final Map<Site, Integer> callsFromJava = new HashMap<>();

  /** Released when the program runs out of memory, to leave enough for reporting that. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 19];

  Engine(CallStack stack, ProxyClasses proxies, Meter meter, @Nullable SnapshotTaker snapshots) {
    this.stack = stack;
    this.proxies = proxies;
    this.meter = meter;
    this.snapshots = snapshots;
    this.services = new Services(this, stack, proxies);
  }

  /** Calls a method from Java, in a frame above any that are running. */
  @Nullable Object call(VmMethod method, @Nullable Object[] arguments) throws Throwable {
    initialise(method.owner);
    int floor = stack.base;
    int interrupted = stack.pc;
    int address = callFrom(floor == 0 ? method.body().sites().get(0) : stack.step().site);
    VmStep call = stack.code.steps[address];
    stack.prepare(call, method);
    stack.setAll(call.first, method.argumentTypes(), arguments);
    stack.pc = address;
    try {
      runDownTo(floor);
      return stack.get(floor + call.to, method.def.result());
    } finally {
      stack.base = floor;
      stack.pc = interrupted;
      if (snapshots != null) {
        snapshots.noteReturnToJava(floor);
      }
    }
  }

  /**
   * The address of a call that is not in the program, and of a step that ends the loop after it.
   */
  private int callFrom(Site site) {
    Integer address = callsFromJava.get(site);
    if (address == null) {
      VmStep call = new VmStep(VmStep.CALL, site);
      call.first = site.method.body().frameSize();
      call.to = call.first;
      address = stack.code.end();
      stack.code.add(call);
      stack.code.add(new VmStep(VmStep.SERVICE, site));
      callsFromJava.put(site, address);
    }
    return address;
  }

  private void runDownTo(int floor) throws Throwable {
    do {
      try {
        interpret();
        if (stack.base > floor) {
          serve();
        }
      } catch (Halt thrown) {
        halt = Faults.located(thrown, stack);
        throw thrown;
      } catch (OutOfMemoryError thrown) {
        releaseReserve();
        unwind(new OutOfMemoryError(thrown.getMessage()), floor);
      } catch (Throwable thrown) {
        unwind(thrown, floor);
      }
    } while (stack.base > floor);
  }

  private void interpret() {
    try {
      DispatchLoop.run(stack, meter);
    } catch (RuntimeException e) {
      throw Faults.reworded(e, stack);
    }
  }

  private void serve() throws Throwable {
    if (stack.step().opcode == VmStep.TICK) {
      meter.pause();
    } else {
      services.serve(stack.step());
    }
  }

  /** Ends the run if it was halted while a library had control. */
  void checkHalt() {
    Halt pending = halt;
    if (pending != null) {
      throw pending;
    }
  }

  void releaseReserve() {
    reserve = null;
  }

  /** Drops frames until one has a handler; if none above the floor has, Java gets the exception. */
  private void unwind(Throwable thrown, int floor) throws Throwable {
    Faults.located(thrown, stack);
    if (snapshots != null) {
      snapshots.noteThrown(thrown);
    }
    for (; stack.base > floor; stack.pop()) {
      Site site = stack.step().site;
      List<VmMethod.CatchTarget> handlers = site.method.body().handlers();
      for (int i = 0; i < handlers.size(); i++) {
        if (catches(handlers.get(i), site, thrown)) {
          stack.references[stack.base + site.method.locals] = thrown;
          stack.pc = handlers.get(i).start();
          return;
        }
      }
    }
    throw thrown;
  }

  private boolean catches(VmMethod.CatchTarget handler, Site site, Throwable thrown) {
    String type = handler.range().source().type();
    return handler.range().covers(site.index())
        && (type == null || proxies.javaClass(type).isInstance(thrown));
  }

  /** Sets up a class before its first use (JVM specification, 5.5). */
  void initialise(VmClass type) throws Throwable {
    if (type.state == VmClass.State.FAILED) {
      String name = type.def.name().replace('/', '.');
      throw new NoClassDefFoundError("Could not initialize class " + name);
    } else if (type.state == VmClass.State.UNTOUCHED) {
      type.state = VmClass.State.STARTED;
      if (snapshots != null) {
        snapshots.globals.add(type);
      }
      try {
        runInitialisers(type);
      } catch (Throwable thrown) {
        type.state = VmClass.State.FAILED;
        if (snapshots != null) {
          snapshots.globals.remove(type);
        }
        throw thrown instanceof Error ? thrown : new ExceptionInInitializerError(thrown);
      }
    }
  }

  private void runInitialisers(VmClass type) throws Throwable {
    for (VmClass.VmField field : type.fields()) {
      Object value = field.def().value();
      if (field.isStatic() && value != null) {
        Object constant = value instanceof String text ? text.intern() : value;
        type.statics.set(field.place(), field.def().descriptor(), constant);
      }
    }
    if (type.parent != null) {
      initialise(type.parent);
    }
    VmMethod initialiser = type.declared("<clinit>()V");
    if (initialiser != null) {
      call(initialiser, new Object[0]);
    }
  }
}
