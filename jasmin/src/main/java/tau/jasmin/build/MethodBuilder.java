package tau.jasmin.build;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Comment;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.code.Statement.SlotName;
import tau.source.Span;

/**
 * Collects a method's instructions in order, so that a compiler reads {@code compile(left);
 * compile(right); code.emit(IADD)}. Types are given as descriptors, and labels by their names.
 */
public final class MethodBuilder {
  private final String owner;
  private final MethodDef header;
  private final List<Statement> statements = new ArrayList<>();
  private final Set<String> jumpedTo = new HashSet<>();
  private Span span;
  private int labelCount;
  private int lineSinceLabel = -1;
  private boolean reachable = true;

  /**
   * Starts a method of the class {@code owner}.
   *
   * @param access flags of {@link java.lang.reflect.Modifier}
   * @param comment printed above the method, unless empty
   */
  public MethodBuilder(
      String owner, int access, String name, String descriptor, String comment, Span span) {
    this.owner = owner;
    this.header =
        new MethodDef(access, name, descriptor, List.of(), Code.of(List.of()), comment, span);
    this.span = span;
  }

  /** Sets the source of the instructions that follow, and gives back the one before. */
  public Span at(Span source) {
    Span before = span;
    span = source;
    return before;
  }

  /** Appends an instruction that has no operand. */
  public void emit(Opcode opcode) {
    add(new Instruction(opcode, span));
  }

  /** Appends new, checkcast, instanceof or anewarray. */
  public void emit(Opcode opcode, String className) {
    emit(opcode, new Operand.ClassName(className));
  }

  /** Appends a call, or an instruction on a field. */
  public void emit(Opcode opcode, String className, String name, String descriptor) {
    emit(opcode, new Member(className, name, descriptor));
  }

  public void emit(Opcode opcode, Operand operand) {
    add(new Instruction(opcode, operand, span));
  }

  private void add(Instruction instruction) {
    statements.add(instruction);
    if (reachable) {
      jumpedTo.addAll(instruction.targets());
      reachable = instruction.opcode().continues();
    }
  }

  /** Pushes an Integer, Long, Float, Double or String. */
  public void push(Object constant) {
    ConstantLoads.push(constant, span).forEach(this::add);
  }

  public void load(String type, int slot) {
    emit(forType(Opcode.ILOAD, type).forSlot(slot), new Operand.Local(slot));
  }

  public void store(String type, int slot) {
    emit(forType(Opcode.ISTORE, type).forSlot(slot), new Operand.Local(slot));
  }

  /** Adds to an int local, with iinc where the amount allows. */
  public void increment(int slot, int amount) {
    if (amount == (short) amount) {
      emit(Opcode.IINC, new Operand.Increment(slot, amount));
    } else {
      load("I", slot);
      push(amount);
      emit(Opcode.IADD);
      store("I", slot);
    }
  }

  /** Makes an array, whose length is on the stack. */
  public void newArray(String elementType) {
    if (Descriptors.isReference(elementType)) {
      emit(Opcode.ANEWARRAY, Descriptors.className(elementType));
    } else {
      emit(Opcode.NEWARRAY, new Operand.NewArray("[" + elementType, 1));
    }
  }

  /** Appends the kin of an int instruction for a type: DADD for IADD and D, RETURN for V. */
  public void emitFor(String type, Opcode forInt) {
    emit(forType(forInt, type));
  }

  /** Drops a value of a type; for V, does nothing. */
  public void pop(String type) {
    if (Descriptors.slots(type) > 0) {
      emit(Descriptors.slots(type) == 2 ? Opcode.POP2 : Opcode.POP);
    }
  }

  /** The opcodes for one job stand together, in the order int, long, float, double, reference. */
  private static Opcode forType(Opcode forInt, String type) {
    boolean element = forInt == Opcode.IALOAD || forInt == Opcode.IASTORE;
    char letter = type.charAt(0) == '[' ? 'L' : type.charAt(0) == 'Z' ? 'B' : type.charAt(0);
    return Opcode.of(
        forInt.code() + Math.max(0, (element ? "IJFDLBCS" : "IJFDLV").indexOf(letter)));
  }

  /** A label with the next number: {@code Else1}. */
  public String newLabel(String name) {
    labelCount++;
    return sameNumber(name);
  }

  /** A label with the number of the latest new one: {@code End1}. */
  public String sameNumber(String name) {
    return name + labelCount;
  }

  public void place(String label) {
    statements.add(new Label(label, span, null));
    lineSinceLabel = -1;
    reachable |= jumpedTo.contains(label);
  }

  /** Appends a goto or a conditional jump. */
  public void jump(Opcode opcode, String label) {
    emit(opcode, new Operand.Target(label));
  }

  /** Jumps by the int on the stack, with a tableswitch if at least a third of it would be used. */
  public void jumpByKey(Map<Integer, String> cases, String otherwise) {
    TreeMap<Integer, String> sorted = new TreeMap<>(cases);
    boolean dense =
        !sorted.isEmpty() && (long) sorted.lastKey() - sorted.firstKey() < 3L * sorted.size();
    if (dense) {
      for (int key = sorted.firstKey(); key < sorted.lastKey(); key++) {
        sorted.putIfAbsent(key, otherwise);
      }
    }
    emit(
        dense ? Opcode.TABLESWITCH : Opcode.LOOKUPSWITCH,
        new Operand.Cases(List.copyOf(sorted.keySet()), List.copyOf(sorted.values()), otherwise));
  }

  /** Whether control can come here, by falling through or by a jump made so far. */
  public boolean isReachable() {
    return reachable;
  }

  public void comment(String text) {
    statements.add(new Comment(text));
  }

  /** Appends {@code .line}; one that would change nothing is left out, here or in the end. */
  public void line(int number) {
    if (number != lineSinceLabel) {
      statements.add(new Line(number));
      lineSinceLabel = number;
    }
  }

  /** Says which variable a slot holds from here on. */
  public void nameSlot(int slot, String name) {
    statements.add(new SlotName(slot, name));
  }

  /** Names the value now on top of the stack, in place of any name that it had. */
  public void describe(String text) {
    for (int i = statements.size() - 1; i >= 0; i--) {
      if (statements.get(i) instanceof Label label) {
        statements.set(i, new Label(label.name(), label.span(), text));
        return;
      } else if (statements.get(i) instanceof Instruction last) {
        statements.set(i, last.targets().isEmpty() ? last.described(text) : last);
        return;
      }
    }
  }

  /** The instruction or label that was appended last. */
  public Statement latest() {
    int last = statements.size() - 1;
    while (!(statements.get(last) instanceof Instruction
        || statements.get(last) instanceof Label)) {
      last--;
    }
    return statements.get(last);
  }

  /** The method, tidied and with exact limits. {@link Capacity} tells whether it fits a class. */
  public MethodDef finish() {
    return Finisher.finish(owner, header.with(Code.of(statements)));
  }
}
