package tau.vm;

import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.runtime.Redirection;

/** Takes a snapshot before each instruction, and hands it to a watcher. */
final class SnapshotTaker {
  final Globals globals;

  private final CallStack stack;
  private final ProxyClasses proxies;
  private final Watcher watcher;
  private final SourceTypes types;
  private final WriteLog writes;
  private final PrintStream realOutput = System.out;
  private final Redirection streams = new Redirection();
  private final CapturedText output =
      new CapturedText() {
        /** The watcher writes to the real output, which must show when the program's would. */
        @Override
        public void flush() {
          realOutput.flush();
        }
      };

  /** The innermost call at the last snapshot. */
  private @Nullable CallFrame previous;

  private String thrown = "";

  SnapshotTaker(CallStack stack, ProxyClasses proxies, Watcher watcher, SourceTypes types) {
    this.stack = stack;
    this.proxies = proxies;
    this.watcher = watcher;
    this.types = types;
    this.globals = new Globals(types);
    this.writes = new WriteLog(types);
  }

  void start() {
    streams.out(output);
  }

  void stop() {
    streams.close();
    writes.current();
    watcher.end(takeEffects(true));
  }

  void noteThrown(Throwable exception) {
    thrown = Faults.describe(exception);
  }

  /** A call from Java, or of an initialiser, has ended, and with it each frame above a slot. */
  void noteReturnToJava(int floor) {
    previous = innermostUpTo(floor);
    globals.invalidate();
    writes.beforeLibrary(List.of());
  }

  void take(long executed) {
    if (previous != null && previous.site().instruction().opcode() == Opcode.PUTSTATIC) {
      globals.invalidate();
    }
    CallFrame below = innermostUpTo(stack.base);
    CallFrame same = below != null && below.base == stack.base ? below : null;
    CallFrame call = new CallFrame(stack, same == null ? below : same.caller(), same, types);
    previous = call;
    Heap heap = writes.current();
    watcher.see(
        new Snapshot(executed, call, same == null, globals.current(), heap, takeEffects(false)));
    if (callsLibrary(call.site().instruction())) {
      writes.beforeLibrary(call.operands());
    } else {
      writes.beforeInstruction(call);
    }
  }

  private @Nullable CallFrame innermostUpTo(int base) {
    CallFrame call = previous;
    while (call != null && call.base > base) {
      call = call.caller();
    }
    return call;
  }

  /** One of the program's classes may have inherited the method from a library's. */
  private boolean callsLibrary(Instruction instruction) {
    if (!instruction.opcode().isCall()) {
      return false;
    }
    VmClass owner = proxies.find(instruction.member().owner());
    return owner == null || !owner.isPlain();
  }

  private SideEffects takeEffects(boolean last) {
    String text = output.take(last);
    SideEffects effects =
        text.isEmpty() && thrown.isEmpty() ? SideEffects.NONE : new SideEffects(text, thrown);
    thrown = "";
    return effects;
  }
}
