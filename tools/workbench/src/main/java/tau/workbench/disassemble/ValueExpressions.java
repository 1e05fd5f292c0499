package tau.workbench.disassemble;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Value;
import tau.jasmin.print.SymbolicStack;

/** Describes each computed value by the Java expression that gives it, for the stack comments. */
final class ValueExpressions {
  private static final int MAX_LENGTH = 32;
  private static final List<String> BINARY =
      List.of("add", "sub", "mul", "div", "rem", "shl", "shr", "ushr", "and", "or", "xor");
  private static final List<String> SYMBOLS =
      List.of("+", "-", "*", "/", "%", "<<", ">>", ">>>", "&", "|", "^");

  private ValueExpressions() {}

  static List<Statement> describe(List<Statement> statements, SymbolicStack stack) {
    List<Statement> result = new ArrayList<>(statements);
    BitSet compound = new BitSet();
    for (int i = 0; i < statements.size(); i++) {
      FrameState frame = stack.frames().before(i);
      if (frame == null
          || !(statements.get(i) instanceof Instruction instruction)
          || instruction.opcode().isShuffle()
          || instruction.gives().equals("V")) {
        continue;
      }
      List<String> plain = new ArrayList<>();
      List<String> bracketed = new ArrayList<>();
      for (Value value : frame.stack().top(instruction.takes().size())) {
        String described = value.origin() < 0 ? null : result.get(value.origin()).description();
        String name = described == null ? stack.name(value) : described;
        plain.add(name);
        bracketed.add(described != null && compound.get(value.origin()) ? "(" + name + ")" : name);
      }
      String text =
          plain.size() == instruction.takes().size()
              ? expression(instruction, plain, bracketed)
              : null;
      if (text != null && text.length() <= MAX_LENGTH && instruction.description() == null) {
        result.set(i, instruction.described(text));
        compound.set(i, BINARY.contains(instruction.opcode().mnemonic().substring(1)));
      }
    }
    return result;
  }

  private static @Nullable String expression(
      Instruction instruction, List<String> plain, List<String> operands) {
    Opcode opcode = instruction.opcode();
    String job = opcode.mnemonic().substring(1);
    if (BINARY.contains(job)) {
      return operands.get(0) + " " + SYMBOLS.get(BINARY.indexOf(job)) + " " + operands.get(1);
    } else if (opcode.isCall()) {
      int first = instruction.hasReceiver() ? 1 : 0;
      String arguments = String.join(", ", plain.subList(first, plain.size()));
      String receiver = first == 1 ? operands.get(0) + "." : "";
      return receiver + instruction.member().name() + "(" + arguments + ")";
    } else if (opcode == Opcode.GETFIELD || opcode == Opcode.ARRAYLENGTH) {
      return operands.get(0)
          + "."
          + (opcode == Opcode.GETFIELD ? instruction.member().name() : "length");
    } else if (opcode.pops().startsWith("[")) {
      return operands.get(0) + "[" + plain.get(1) + "]";
    }
    return job.equals("neg") ? "-" + operands.get(0) : null;
  }
}
