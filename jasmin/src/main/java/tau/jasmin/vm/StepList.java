package tau.jasmin.vm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The steps of a method as they are made, without the copies that need not happen: {@code iload_1;
 * iconst_2; imul; istore_3} becomes one step, from local 1 and the constant 2 to local 3.
 *
 * <p>Nothing folds across a label or a tick, so a metered run keeps every instruction.
 */
final class StepList {
  private final List<Step> steps = new ArrayList<>();
  private int lastLabel;

  /** Marks the next step as one that a jump may reach, and gives its position. */
  int label() {
    lastLabel = steps.size();
    return lastLabel;
  }

  Step get(int position) {
    return steps.get(position);
  }

  void add(Step step) {
    steps.add(step);
  }

  /** Has a step read its operands from where they were just loaded from. */
  void addFolding(Step step, int operands) {
    Step load = operands > 0 ? takeLoad(step.y, true) : null;
    if (load != null) {
      step.y = load.y;
      step.constant = load.constant;
    }
    load = operands > 1 ? takeLoad(step.x, false) : null;
    if (load != null) {
      step.x = load.y;
    }
    load = operands > 2 ? takeLoad(step.first, false) : null;
    if (load != null) {
      step.first = load.y;
    } else if (operands == 1 || operands == 2) {
      step.first = operands == 1 ? step.y : step.x;
    }
    steps.add(step);
  }

  /** Has the step before a store put its result straight into the local. */
  void addStore(Step store) {
    Step producer = lastWriting(store.y);
    if (producer != null && producer.opcode != Opcodes.DUP) {
      producer.to = store.to;
    } else {
      steps.add(store);
    }
  }

  private @Nullable Step takeLoad(int slot, boolean orConstant) {
    Step last = lastWriting(slot);
    boolean load = last != null && (last.opcode == Opcodes.ILOAD || last.opcode == Opcodes.ALOAD);
    if (last == null || !load || (last.y == Step.CONSTANT && !orConstant)) {
      return null;
    }
    return steps.remove(steps.size() - 1);
  }

  private @Nullable Step lastWriting(int slot) {
    Step last = steps.size() > lastLabel ? steps.get(steps.size() - 1) : null;
    return last != null && last.to == slot ? last : null;
  }

  /** Joins each step to the next; if that is a goto, to where it leads. */
  void link() {
    for (int i = 1; i < steps.size(); i++) {
      Step next = steps.get(i);
      steps.get(i - 1).next = next.opcode == Opcodes.GOTO ? next.target : next;
    }
  }
}
