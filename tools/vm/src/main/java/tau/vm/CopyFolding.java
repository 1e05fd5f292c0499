package tau.vm;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * Adds the steps of a method to the code, without the copies that need not happen: {@code iload_1;
 * iconst_2; imul; istore_3} becomes one step, from local 1 and the constant 2 to local 3.
 *
 * <p>Nothing folds across a label or a tick, so a metered run keeps every instruction.
 */
final class CopyFolding {
  private final CodeSpace code;
  private int lastLabel;

  CopyFolding(CodeSpace code) {
    this.code = code;
  }

  /** Marks the next step as one that a jump may reach, and gives its address. */
  int label() {
    lastLabel = code.end();
    return lastLabel;
  }

  void add(VmStep step) {
    code.add(step);
  }

  /** Has a step read its operands from where they were just loaded from. */
  void addFolding(VmStep step, int operands) {
    VmStep load = operands > 0 ? takeLoad(step.y, true) : null;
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
    code.add(step);
  }

  /** Has the step before a store put its result straight into the local. */
  void addStore(VmStep store) {
    VmStep producer = lastWriting(store.y);
    if (producer != null && producer.opcode != Opcodes.DUP) {
      producer.to = store.to;
    } else {
      code.add(store);
    }
  }

  private @Nullable VmStep takeLoad(int slot, boolean orConstant) {
    VmStep last = lastWriting(slot);
    boolean load = last != null && (last.opcode == Opcodes.ILOAD || last.opcode == Opcodes.ALOAD);
    if (last == null || !load || (last.y == VmStep.CONSTANT && !orConstant)) {
      return null;
    }
    code.removeLast();
    return last;
  }

  private @Nullable VmStep lastWriting(int slot) {
    VmStep last = code.end() > lastLabel ? code.steps[code.end() - 1] : null;
    return last != null && last.to == slot ? last : null;
  }
}
