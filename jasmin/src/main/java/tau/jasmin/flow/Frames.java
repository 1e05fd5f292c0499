package tau.jasmin.flow;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.flow.Value.Kind;

/**
 * The frame analysis: the stack and locals before and after each statement of a method, found by
 * following every path until nothing changes (JVM specification, 4.10.2.2). It takes faulty code as
 * well, and leaves judging to the checker.
 */
public final class Frames {
  private final List<Statement> statements;
  private final Hierarchy hierarchy;
  private final Flow flow;
  private final @Nullable FrameState[] before;
  private final @Nullable FrameState[] after;
  private final int[] firstPredecessor;
  private final BitSet pending = new BitSet();
  private final Map<Integer, Clash> clashes = new TreeMap<>();
  private final Map<Integer, Set<Integer>> calls = new HashMap<>();
  private final BitSet returns = new BitSet();
  private final BitSet declared = new BitSet();

  /** One way into a label: the statement that leads there, and the stack that it brings. */
  public record Arrival(int from, OperandStack stack) {}

  /** Two ways into the label at {@code join}, with stacks that do not fit each other. */
  public record Clash(int join, Arrival first, Arrival second) {}

  private Frames(Code code, Hierarchy hierarchy) {
    this.statements = code.statements();
    this.hierarchy = hierarchy;
    this.flow = new Flow(code);
    this.before = new FrameState[statements.size() + 1];
    this.after = new FrameState[statements.size()];
    this.firstPredecessor = new int[statements.size() + 1];
  }

  public static Frames of(String owner, MethodDef method) {
    return of(owner, method, Hierarchy.FLAT);
  }

  public static Frames of(String owner, MethodDef method, Hierarchy hierarchy) {
    return of(owner, method, hierarchy, Map.of());
  }

  /** With the frames of a stack map, which hold at their statements whatever arrives there. */
  public static Frames of(
      String owner, MethodDef method, Hierarchy hierarchy, Map<Integer, FrameState> stackMap) {
    Frames frames = new Frames(method.code(), hierarchy);
    for (Map.Entry<Integer, FrameState> each : stackMap.entrySet()) {
      frames.arrive(Value.ENTRY, each.getKey(), each.getValue());
      frames.declared.set(each.getKey());
    }
    frames.arrive(Value.ENTRY, 0, FrameState.atEntry(owner, method));
    // Sweeping downwards brings the branches of an `if` together before going on from its end.
    for (int index = 0; !frames.pending.isEmpty(); ) {
      int next = frames.pending.nextSetBit(index);
      index = next >= 0 ? next : frames.pending.nextSetBit(0);
      frames.pending.clear(index);
      frames.step(index);
    }
    return frames;
  }

  /** The frame before a statement, or at the end of the code; null where control never comes. */
  public @Nullable FrameState before(int index) {
    return before[index];
  }

  public @Nullable FrameState after(int index) {
    return after[index];
  }

  public Flow flow() {
    return flow;
  }

  public Collection<Clash> clashes() {
    return clashes.values();
  }

  /** The most slots that the stack ever holds. */
  public int maxStack() {
    int most = 0;
    for (FrameState frame : after) {
      most = frame == null ? most : Math.max(most, frame.stack().slots());
    }
    return most;
  }

  private void step(int index) {
    FrameState frame = before[index];
    if (frame == null || index == statements.size()) {
      return;
    }
    Statement statement = statements.get(index);
    FrameState next = frame;
    if (statement instanceof Instruction instruction) {
      for (Flow.Handler handler : flow.handlers()) {
        if (handler.covers(index)) {
          arrive(index, handler.target(), caught(handler, frame));
          // A constructor that throws leaves its object neither unconstructed nor ready.
          if (instruction.callsConstructor()) {
            arrive(index, handler.target(), caught(handler, frame.execute(instruction, index)));
          }
        }
      }
      if (instruction.opcode().isJsr()) {
        call(index, frame);
        return;
      }
      next = frame.execute(instruction, index);
      if (instruction.opcode() == Opcode.RET) {
        returnFromSubroutine(index, frame.locals().get(instruction.slot()), next);
      }
    }
    if (statement.description() != null && next.stack().size() > 0) {
      next = next.with(next.stack().pop(1).push(next.stack().top().from(index)));
    }
    after[index] = next;
    for (int target : flow.jumps(index)) {
      arrive(index, target, next);
    }
    if (flow.continues(index)) {
      arrive(index, index + 1, next);
    }
  }

  /** A handler starts with the exception alone on the stack. */
  private static FrameState caught(Flow.Handler handler, FrameState frame) {
    String name = handler.source().type();
    String type = name == null ? Descriptors.THROWABLE : Descriptors.ofClass(name);
    return frame.with(OperandStack.EMPTY.push(Value.of(type, handler.target())));
  }

  private void call(int index, FrameState frame) {
    for (int label : flow.jumps(index)) {
      int entry = flow.instructionFrom(label);
      FrameState inside = frame.call(entry, index);
      after[index] = inside;
      arrive(index, label, inside);
      calls.computeIfAbsent(entry, key -> new TreeSet<>()).add(index);
      pending.or(returns);
    }
  }

  private void returnFromSubroutine(int index, @Nullable Value address, FrameState frame) {
    returns.set(index);
    if (address != null && address.kind() == Kind.RETURN_ADDRESS) {
      for (int call : calls.getOrDefault(address.site(), Set.of())) {
        arrive(index, call + 1, frame.returnTo(requireNonNull(before[call]), address.site()));
      }
    }
  }

  /**
   * Whether several paths can lead to a statement. Every loop has one such, so the analysis ends.
   */
  private boolean isJoin(int index) {
    return (index < statements.size() && statements.get(index) instanceof Label)
        || (index > 0
            && statements.get(index - 1) instanceof Instruction last
            && last.opcode().isJsr());
  }

  @SuppressWarnings("ReferenceEquality") // A merge that changes nothing gives the same object.
  private void arrive(int from, int index, FrameState frame) {
    FrameState known = before[index];
    if (declared.get(index)) {
      return;
    } else if (known == null || !isJoin(index)) {
      firstPredecessor[index] = from;
      before[index] = frame;
      pending.set(index);
      return;
    }
    OperandStack stack = known.stack().merge(frame.stack(), hierarchy, index);
    if (stack == null) {
      Arrival first = new Arrival(firstPredecessor[index], known.stack());
      clashes.putIfAbsent(index, new Clash(index, first, new Arrival(from, frame.stack())));
      stack = known.stack();
    }
    before[index] = known.merge(frame, stack, hierarchy, index);
    if (before[index] != known) {
      pending.set(index);
    }
  }
}
