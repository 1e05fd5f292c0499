package tau.vm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;

/** Takes a snapshot before each instruction, and hands it to a watcher. */
final class SnapshotTaker {
  private static final Datum[] NO_REFERENCES = {};

  private final CallStack stack;
  private final Watcher watcher;
  private final PrintStream realOutput = System.out;
  private final ByteArrayOutputStream output =
      new ByteArrayOutputStream() {
        /** The watcher writes to the real output, which must show when the program's would. */
        @Override
        public void flush() {
          realOutput.flush();
        }
      };

  final Globals globals = new Globals();

  /** This holds until an instruction may have changed an object. */
  private IdentityHashMap<Object, Datum> described = new IdentityHashMap<>(4);

  private @Nullable Call previous;
  private String thrown = "";

  SnapshotTaker(CallStack stack, Watcher watcher) {
    this.stack = stack;
    this.watcher = watcher;
  }

  void start() {
    System.setOut(new PrintStream(output, false, UTF_8));
  }

  void stop() {
    System.setOut(realOutput);
    watcher.end(takeEffects());
  }

  void noteThrown(Throwable exception) {
    thrown = Describer.exception(exception);
  }

  void shoot(long executed) {
    if (previous == null || mayChangeHeap(previous)) {
      Opcode last = previous == null ? Opcode.NOP : previous.site().instruction().opcode();
      globals.look(described.keySet(), last.isCall() || last.isReturn());
      described = described.isEmpty() ? described : new IdentityHashMap<>(4);
    }
    Call caller = previous;
    while (caller != null && caller.base >= stack.base) {
      caller = caller.caller();
    }
    Call call = picture(stack.step().site, caller);
    boolean entered = previous == null || call.depth() > depthAfter(previous);
    previous = call;
    watcher.see(new Snapshot(executed, call, entered, globals.latest(), takeEffects()));
  }

  private static int depthAfter(Call call) {
    return call.site().instruction().opcode().isReturn() ? call.depth() - 1 : call.depth();
  }

  /** Any return may lead into a library, and a new or a getstatic may initialise a class. */
  private static boolean mayChangeHeap(Call call) {
    int code = call.site().instruction().opcode().code();
    return (code >= Opcode.IASTORE.code() && code <= Opcode.SASTORE.code())
        || (code >= Opcode.IRETURN.code() && code <= Opcode.NEW.code());
  }

  private Effects takeEffects() {
    if (output.size() == 0 && thrown.isEmpty()) {
      return Effects.NONE;
    }
    Effects effects = new Effects(output.toString(UTF_8), thrown);
    output.reset();
    thrown = "";
    return effects;
  }

  /** The frame analysis says which slots hold references. */
  private Call picture(Site site, @Nullable Call caller) {
    int locals = site.method.locals;
    int size = locals + site.frame.stack().slots();
    @Nullable Datum[] references = NO_REFERENCES;
    OperandStack operands = site.frame.stack();
    for (int slot = size - 1; slot >= 0; slot--) {
      Value value = slot < locals ? site.frame.locals().get(slot) : operands.top();
      if (slot >= locals && value != null) {
        slot -= value.slots() - 1;
        operands = operands.pop(1);
      }
      Datum datum = value == null ? null : reference(value, stack.references[stack.base + slot]);
      if (datum != null) {
        references = references.length == 0 ? new Datum[slot + 1] : references;
        references[slot] = datum;
      }
    }
    long[] values = Arrays.copyOfRange(stack.values, stack.base, stack.base + size);
    return new Call(site, stack.base, caller, values, references);
  }

  private @Nullable Datum reference(Value value, @Nullable Object object) {
    return switch (value.kind()) {
      case NULL, REFERENCE, UNKNOWN -> describe(object);
      case UNCONSTRUCTED, RETURN_ADDRESS -> new Datum(value.inWords(), value.inWords());
      default -> null;
    };
  }

  private Datum describe(@Nullable Object object) {
    return described.computeIfAbsent(object, it -> new Describer().reference(it));
  }
}
