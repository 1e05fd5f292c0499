package tau.vm;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;

/**
 * The instructions that must look something up, allocate or throw. Each is either completed here,
 * or linked and left for the interpreter, which then needs no more help with it.
 */
final class Services {
  private final Engine engine;
  private final CallStack stack;
  private final ProxyClasses proxies;
  private final CallLinker calls;

  /** How many times each locked object has been entered. */
  private final IdentityHashMap<Object, Integer> locks = new IdentityHashMap<>();

  Services(Engine engine, CallStack stack, ProxyClasses proxies) {
    this.engine = engine;
    this.stack = stack;
    this.proxies = proxies;
    this.calls = new CallLinker(engine, stack, proxies);
  }

  void serve(VmStep step) throws Throwable {
    Instruction instruction = step.site.instruction();
    switch (instruction.opcode()) {
      case INVOKESTATIC, INVOKESPECIAL, INVOKEVIRTUAL, INVOKEINTERFACE -> calls.serve(step);
      case GETSTATIC, PUTSTATIC, GETFIELD, PUTFIELD -> field(step, instruction);
      case NEW -> push(newObject(step, instruction.className()));
      case NEWARRAY, ANEWARRAY -> push(Array.newInstance(element(step, 1), (int) stack.topValue()));
      case MULTIANEWARRAY -> push(newArrays(step, (Operand.NewArray) instruction.operand()));
      case LDC, LDC_W -> push(proxies.javaClass(instruction.className()));
      case CHECKCAST, INSTANCEOF -> linkTest(step, instruction);
      case ATHROW -> throw (Throwable) present(stack.topReference());
      case MONITORENTER -> lock(1);
      case MONITOREXIT -> lock(-1);
      default -> throw Halt.unsupported("execute " + instruction.opcode().mnemonic());
    }
  }

  private void push(Object reference) {
    stack.complete(Descriptors.OBJECT, reference);
  }

  private Object present(@Nullable Object reference) {
    if (reference == null) {
      throw Faults.nullOperand(stack.step());
    }
    return reference;
  }

  /** A library's constructor makes its own object, so until then new gives a placeholder. */
  private Object newObject(VmStep step, String name) throws Throwable {
    if (step.operand instanceof Constructor<?> known) {
      return known.newInstance(step.receiver);
    }
    Class<?> type = proxies.javaClass(name);
    if (Modifier.isAbstract(type.getModifiers())) {
      throw new InstantiationError(type.getName());
    }
    VmClass own = proxies.find(name);
    if (own == null) {
      return new Object();
    }
    engine.initialise(own);
    if (!own.isPlain()) {
      return new Instance(own);
    }
    step.receiver = own;
    Constructor<?> proxy = type.getConstructor(VmClass.class);
    proxy.setAccessible(true);
    step.operand = proxy;
    return proxy.newInstance(own);
  }

  private Object newArrays(VmStep step, Operand.NewArray array) {
    int[] lengths = new int[array.dimensions()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = (int) stack.values[stack.base + step.first + i];
    }
    return Array.newInstance(element(step, lengths.length), lengths);
  }

  /** The type that lies so many levels inside the array that a step makes. */
  private Class<?> element(VmStep step, int levels) {
    if (step.operand == null) {
      Class<?> type = proxies.javaClass(step.site.instruction().gives());
      for (int i = 0; i < levels; i++) {
        type = type.getComponentType();
      }
      step.operand = type;
    }
    return (Class<?>) step.operand;
  }

  private void linkTest(VmStep step, Instruction instruction) {
    if (stack.topReference() != null) {
      step.type = proxies.javaClass(instruction.className());
      step.opcode = instruction.opcode().code();
    } else if (instruction.opcode() == Opcode.INSTANCEOF) {
      stack.complete("I", 0);
    } else {
      stack.complete(Descriptors.OBJECT, null);
    }
  }

  private void field(VmStep step, Instruction instruction) throws Throwable {
    Operand.Member member = instruction.member();
    if (step.operand == null) {
      VmClass owner = proxies.find(member.owner());
      VmClass.VmField own = owner == null ? null : owner.field(member.name(), member.descriptor());
      if (own != null) {
        linkField(step, own);
        return;
      }
      step.operand = LibraryMembers.field(proxies.javaClass(member.owner()), member);
    }
    Field field = (Field) step.operand;
    String type = member.descriptor();
    Object object = isStatic(step, field.getModifiers()) ? null : present(stack.firstReference());
    if (reads(step)) {
      stack.complete(type, field.get(object));
    } else {
      boolean reference = Descriptors.isReference(type);
      field.set(
          object, reference ? stack.topReference() : Slots.box(stack.topValue(), type.charAt(0)));
      stack.complete("V", null);
    }
  }

  private void linkField(VmStep step, VmClass.VmField field) throws Throwable {
    if (isStatic(step, field.def().access())) {
      engine.initialise(field.owner());
      step.statics = field.owner().statics;
    }
    step.index = field.place();
    if (Descriptors.isReference(field.def().descriptor())) {
      step.opcode = reads(step) ? VmStep.GET_REFERENCE : VmStep.PUT_REFERENCE;
    } else {
      step.opcode = reads(step) ? VmStep.GET_VALUE : VmStep.PUT_VALUE;
    }
  }

  private static boolean reads(VmStep step) {
    return !step.site.instruction().opcode().pushes().isEmpty();
  }

  static boolean isStatic(VmStep step, int access) {
    requireMatchingStatic(step, access);
    return Modifier.isStatic(access);
  }

  static void requireMatchingStatic(VmStep step, int access) {
    Instruction instruction = step.site.instruction();
    boolean expected = !instruction.hasReceiver();
    if (expected != Modifier.isStatic(access)) {
      throw new IncompatibleClassChangeError(
          instruction.member().name() + (expected ? " is not static" : " is static"));
    }
  }

  /** With one thread a lock never waits, but it must be held to be left. */
  private void lock(int change) {
    Object object = present(stack.topReference());
    int held = locks.getOrDefault(object, 0) + change;
    if (held < 0) {
      throw new IllegalMonitorStateException();
    } else if (held == 0) {
      locks.remove(object);
    } else {
      locks.put(object, held);
    }
    stack.complete("V", null);
  }
}
