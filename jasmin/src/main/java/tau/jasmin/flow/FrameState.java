package tau.jasmin.flow;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.Value.Kind;

/**
 * The stack and the locals at one point of a method, and what each instruction does to them.
 *
 * @param constructing whether, on some path, a constructor has yet to call its super constructor
 */
public record FrameState(
    OperandStack stack, Locals locals, boolean constructing, Subroutines subroutines) {
  /** A frame that a stack map declares; a long or double is listed once. */
  public static FrameState of(List<Value> declared, List<Value> operands) {
    Locals locals = Locals.EMPTY;
    boolean constructing = false;
    int slot = 0;
    for (Value value : declared) {
      locals = locals.set(slot, value.kind() == Kind.UNUSABLE ? null : value);
      constructing |= value.kind() == Kind.UNCONSTRUCTED && value.site() == Value.ENTRY;
      slot += value.slots();
    }
    OperandStack stack = OperandStack.EMPTY;
    for (Value value : operands) {
      stack = stack.push(value);
    }
    return new FrameState(stack, locals, constructing, Subroutines.NONE);
  }

  public static FrameState atEntry(String owner, MethodDef method) {
    boolean constructing =
        method.isConstructor() && !method.isStatic() && !owner.equals("java/lang/Object");
    Locals locals = Locals.EMPTY;
    int slot = 0;
    if (!method.isStatic()) {
      Kind kind = constructing ? Kind.UNCONSTRUCTED : Kind.REFERENCE;
      Value self = new Value(kind, Descriptors.ofClass(owner), Value.ENTRY, Value.ENTRY);
      locals = locals.store(slot++, self);
    }
    for (String type : Descriptors.parameters(method.descriptor())) {
      locals = locals.store(slot, Value.of(type, Value.ENTRY));
      slot += Descriptors.slots(type);
    }
    return new FrameState(OperandStack.EMPTY, locals, constructing, Subroutines.NONE);
  }

  FrameState with(OperandStack other) {
    return new FrameState(other, locals, constructing, subroutines);
  }

  /** What is known where two paths meet with this stack: this very frame, if that says it all. */
  @SuppressWarnings("ReferenceEquality") // A merge that changes nothing gives the same object.
  FrameState merge(FrameState other, OperandStack merged, Hierarchy hierarchy, int join) {
    Locals shared = locals.merge(other.locals, hierarchy, join);
    Subroutines inside = subroutines.merge(other.subroutines);
    boolean either = constructing || other.constructing;
    boolean same =
        merged == stack && shared == locals && inside == subroutines && either == constructing;
    return same ? this : new FrameState(merged, shared, either, inside);
  }

  /** The frame after a jsr, at the start of the subroutine. */
  FrameState call(int entry, int index) {
    Value address = new Value(Kind.RETURN_ADDRESS, "", entry, index);
    return new FrameState(stack.push(address), locals, constructing, subroutines.enter(entry));
  }

  /**
   * The frame after a ret: the locals that the subroutine left alone are as its caller had them. As
   * in the JVM, an outer subroutine is forgotten unless every call came from inside it.
   */
  FrameState returnTo(FrameState caller, int entry) {
    BitSet used = subroutines.slotsUsed(entry);
    Locals result = caller.locals;
    for (int slot = used.nextSetBit(0); slot >= 0; slot = used.nextSetBit(slot + 1)) {
      Value value = locals.get(slot);
      result = value == null ? result.set(slot, null) : result.store(slot, value);
    }
    return new FrameState(
        stack, result, constructing, caller.subroutines.use(used).merge(subroutines));
  }

  /** The frame after the instruction at {@code index}, which is taken to have what it needs. */
  FrameState execute(Instruction instruction, int index) {
    Opcode opcode = instruction.opcode();
    if (opcode.isShuffle()) {
      return with(stack.shuffle(opcode));
    } else if (instruction.slot() >= 0) {
      return access(instruction, index);
    }
    int count = instruction.takes().size();
    OperandStack rest = stack.pop(count);
    if (instruction.callsConstructor()) {
      return with(rest).construct(stack.pop(count - 1).top());
    }
    String type = instruction.gives();
    return with(type.equals("V") ? rest : rest.push(result(opcode, type, index)));
  }

  private FrameState access(Instruction instruction, int index) {
    Opcode opcode = instruction.opcode();
    Subroutines inside = subroutines.use(instruction);
    if (opcode.isStore()) {
      Value value = typed(opcode.pops(), stack.top(), index);
      return new FrameState(
          stack.pop(1), locals.store(instruction.slot(), value), constructing, inside);
    } else if (opcode.isLoad()) {
      Value value = typed(opcode.pushes(), locals.get(instruction.slot()), index);
      return new FrameState(stack.push(value), locals, constructing, inside);
    }
    return new FrameState(stack, locals, constructing, inside);
  }

  /** What a load or store moves: a value of its own type, even if it finds another. */
  private static Value typed(String letter, @Nullable Value found, int index) {
    if (!letter.equals("A")) {
      return Value.of(letter, index);
    }
    if (found == null) {
      return Value.of(Kind.UNKNOWN, index);
    }
    return switch (found.kind()) {
      case INT, LONG, FLOAT, DOUBLE, UNUSABLE -> Value.of(Kind.UNKNOWN, index);
      default -> found.from(index);
    };
  }

  private Value result(Opcode opcode, String type, int index) {
    if (opcode == Opcode.NEW) {
      return new Value(Kind.UNCONSTRUCTED, type, index, index);
    } else if (opcode == Opcode.ACONST_NULL) {
      return Value.of(Kind.NULL, index);
    } else if (opcode != Opcode.AALOAD) {
      return Value.of(type, index);
    }
    Value array = stack.pop(1).top();
    return Descriptors.holdsReferences(array.type())
        ? Value.of(array.type().substring(1), index)
        : Value.of(array.kind() == Kind.NULL ? Kind.NULL : Kind.UNKNOWN, index);
  }

  /** A constructor makes every copy of its object fit for use. */
  private FrameState construct(Value object) {
    if (object.kind() != Kind.UNCONSTRUCTED) {
      return this;
    }
    Value ready = Value.of(object.type(), object.origin());
    return new FrameState(
        stack.replace(object, ready),
        locals.replace(object, ready),
        constructing && object.site() != Value.ENTRY,
        subroutines);
  }
}
