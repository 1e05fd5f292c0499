package tau.vm;

import org.jspecify.annotations.Nullable;

/**
 * An instruction made ready to run. The height of the stack at each instruction is known, so a step
 * names its operands by their slots in the frame, and nothing moves a stack pointer.
 */
final class VmStep {
  /** Counts the instruction that follows. This and the next few extend the JVM's opcodes. */
  static final int TICK = 202;

  static final int CALL = 203;
  static final int GET_VALUE = 204;
  static final int GET_REFERENCE = 205;
  static final int PUT_VALUE = 206;
  static final int PUT_REFERENCE = 207;

  /** Left to {@link Services}, which may link the step and give it another opcode. */
  static final int SERVICE = 208;

  /** In place of a slot: the operand is {@link #constant}. */
  static final int CONSTANT = -1;

  final Site site;
  int opcode;

  /** The slot of the top operand. */
  int y = CONSTANT;

  /** The slot of the operand under the top one. */
  int x;

  /** The slot of the deepest operand. A called method's frame starts there. */
  int first;

  /** The slot for the result. */
  int to;

  long constant;

  /** The address of a jump's label, a switch's default, or the method that was last called. */
  int target;

  /** The slots that a call needs, its caller's included; too many until the call is linked. */
  int reach = CallStack.MAX_SLOTS;

  /** The class of receiver for which {@link #target} is right; null in a static call. */
  @Nullable VmClass receiver;

  /** What holds a static field; null for the field of an object. */
  @Nullable Instance statics;

  /** A field's place in what holds it. */
  int index;

  /** What a cast or a test asks for. */
  Class<?> type = Object.class;

  /** A string to push, the {@link JumpTable} of a switch, or what {@link Services} looked up. */
  @Nullable Object operand;

  VmStep(int opcode, Site site) {
    this.opcode = opcode;
    this.site = site;
  }
}
