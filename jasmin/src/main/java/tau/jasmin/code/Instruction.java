package tau.jasmin.code;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * One JVM instruction.
 *
 * @param span the source that it was compiled from, or its own place in a Jasmin file
 */
public record Instruction(Opcode opcode, Operand operand, Span span, @Nullable String description)
    implements Statement {
  public Instruction(Opcode opcode, Operand operand, Span span) {
    this(opcode, operand, span, null);
  }

  public Instruction(Opcode opcode, Span span) {
    this(opcode, opcode.implied(), span);
  }

  public Instruction described(@Nullable String text) {
    return new Instruction(opcode, operand, span, text);
  }

  /** The local that is read or written, or -1. */
  public int slot() {
    if (operand instanceof Operand.Local local) {
      return local.slot();
    }
    return operand instanceof Operand.Increment increment ? increment.slot() : -1;
  }

  /** Whether this is a load, iinc or ret. */
  public boolean readsLocal() {
    return slot() >= 0 && !opcode.isStore();
  }

  /** The first slot above the local that is read or written, or 0. */
  public int slotsNeeded() {
    String type = opcode.isLoad() ? opcode.pushes() : opcode.pops();
    return slot() < 0 ? 0 : slot() + (type.equals("J") || type.equals("D") ? 2 : 1);
  }

  public Object constant() {
    return ((Operand.Constant) operand).value();
  }

  public String className() {
    return ((Operand.ClassName) operand).name();
  }

  public Operand.Member member() {
    return (Operand.Member) operand;
  }

  /** Whether it works on a field or method of an object, rather than on a static one. */
  public boolean hasReceiver() {
    return operand instanceof Operand.Member && opcode.pops().startsWith("A");
  }

  public boolean callsConstructor() {
    return opcode == Opcode.INVOKESPECIAL && member().name().equals("<init>");
  }

  /** The labels that it may jump to; a switch's default comes last. */
  public List<String> targets() {
    if (operand instanceof Operand.Cases cases) {
      List<String> labels = new ArrayList<>(cases.labels());
      labels.add(cases.otherwise());
      return labels;
    }
    return operand instanceof Operand.Target target ? List.of(target.label()) : List.of();
  }

  /** The same jump or switch, with other labels in the order of {@link #targets}. */
  public Instruction withTargets(List<String> labels) {
    int last = labels.size() - 1;
    Operand other =
        operand instanceof Operand.Cases cases
            ? new Operand.Cases(
                cases.keys(), List.copyOf(labels.subList(0, last)), labels.get(last))
            : new Operand.Target(labels.get(last));
    return new Instruction(opcode, other, span, description);
  }

  /**
   * The types that it pops, deepest first: descriptors, or the letters of {@link Opcode} where any
   * reference or array will do. It does not apply to a shuffle.
   */
  public List<String> takes() {
    if (operand instanceof Operand.NewArray array) {
      return Collections.nCopies(array.dimensions(), "I");
    }
    if (!(operand instanceof Operand.Member member)) {
      return Descriptors.split(opcode.pops(), 0, opcode.pops().length());
    }
    List<String> types = new ArrayList<>();
    if (hasReceiver()) {
      types.add(Descriptors.ofClass(member.owner()));
    }
    if (opcode.isCall()) {
      types.addAll(Descriptors.parameters(member.descriptor()));
    } else if (opcode.pushes().isEmpty()) {
      types.add(member.descriptor());
    }
    return types;
  }

  /** The type that it pushes, written as for {@link #takes}, or V. */
  public String gives() {
    if (opcode.pushes().isEmpty()) {
      return "V";
    } else if (operand instanceof Operand.Member member) {
      return opcode.isCall() ? Descriptors.result(member.descriptor()) : member.descriptor();
    } else if (operand instanceof Operand.Constant constant) {
      return Descriptors.ofConstant(constant.value());
    } else if (operand instanceof Operand.NewArray array) {
      return array.descriptor();
    } else if (opcode == Opcode.NEW || opcode == Opcode.CHECKCAST) {
      return Descriptors.ofClass(className());
    } else if (opcode == Opcode.ANEWARRAY) {
      return "[" + Descriptors.ofClass(className());
    }
    return opcode.form() == Form.CONSTANT ? "Ljava/lang/Class;" : opcode.pushes();
  }
}
