package tau.workbench.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Instruction;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Wording;

/** Finds values that stay on the stack unused, when they are why it outgrows its limit. */
final class Leftovers {
  private static final int MAX_SHOWN = 4;

  private Leftovers() {}

  /** Null unless the limit would do once the unused values were popped. */
  static @Nullable Diagnostic explain(CheckContext context, MethodPaths paths, int overflow) {
    int[] lowest = lowestUsed(paths);
    Limit limit = paths.method().code().stack();
    Patch patch = new Patch(paths.method());
    List<Value> unused = new ArrayList<>();
    List<String> steps = new ArrayList<>();
    for (int i = 0; i + 1 < lowest.length; i++) {
      FrameState frame = paths.frames().after(i);
      Instruction next = paths.instruction(i + 1);
      if (frame == null
          || paths.instruction(i) == null
          || !paths.flow().successors(i).contains(i + 1)
          || !paths.flow().jumps(i).isEmpty()
          || lowest[i + 1] < frame.stack().size()
          || (next != null && next.opcode().isReturn())) {
        continue;
      }
      // What lies at or above lowest[i] was last touched here, and is not used again.
      for (int depth = frame.stack().size(); depth > lowest[i]; depth--) {
        Value value = frame.stack().pop(frame.stack().size() - depth).top();
        String pop = value.slots() == 2 ? "pop2" : "pop";
        patch.after(i, pop);
        unused.add(value);
        steps.add("`" + pop + "` after line " + paths.span(i).line());
      }
    }
    MethodPaths popped = new MethodPaths(context, patch.method());
    if (unused.isEmpty()
        || popped.frames().maxStack() > limit.slots()
        || !Repairs.faults(context, popped).isEmpty()) {
      return null;
    }
    Value first = unused.get(0);
    String message = "this leaves " + CodePhrases.value(first) + " on the stack that is never used";
    String effect = "so the stack overflows here: " + LimitRules.stated("stack", limit);
    Diagnostic fault =
        Diagnostic.error(paths.span(first.origin()), message).label(paths.span(overflow), effect);
    for (Value other : unused.subList(1, Math.min(unused.size(), MAX_SHOWN))) {
      fault = fault.label(paths.span(other.origin()), "this is never used either");
    }
    String where =
        steps.size() > MAX_SHOWN
            ? steps.get(0) + ", and likewise for " + (steps.size() - 1) + " more"
            : Wording.list(steps, "and");
    return fault
        .hint("put " + where)
        .fix(new Fix("Pop what is never used", Patch.edits(paths.method(), popped.method())));
  }

  /** For each statement, the deepest place on the stack that it or any later one touches. */
  private static int[] lowestUsed(MethodPaths paths) {
    int count = paths.size();
    int[] lowest = new int[count];
    Deque<Integer> pending = new ArrayDeque<>();
    for (int i = 0; i < count; i++) {
      FrameState frame = paths.frames().before(i);
      lowest[i] = frame == null ? 0 : untouched(paths.instruction(i), frame.stack());
      pending.push(i);
    }
    while (!pending.isEmpty()) {
      int index = pending.pop();
      for (int from : paths.predecessors(index)) {
        boolean thrown =
            from + 1 != index && from != Value.ENTRY && !paths.flow().jumps(from).contains(index);
        if (from != Value.ENTRY && !thrown && lowest[index] < lowest[from]) {
          lowest[from] = lowest[index];
          pending.push(from);
        }
      }
    }
    return lowest;
  }

  /** How many values lie below those that an instruction takes. */
  private static int untouched(@Nullable Instruction instruction, OperandStack stack) {
    if (instruction == null || !instruction.opcode().isShuffle()) {
      return stack.pop(instruction == null ? 0 : instruction.takes().size()).size();
    }
    OperandStack rest = stack;
    while (rest.size() > 0 && stack.slots() - rest.slots() < instruction.opcode().pops().length()) {
      rest = rest.pop(1);
    }
    return rest.size();
  }
}
