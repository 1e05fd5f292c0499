package tau.jasmin.code;

import java.util.List;

/**
 * Where each statement of a method lands, in bytes. Only the assembler knows whether an ldc takes
 * two bytes or three, so there are two layouts, and the real one lies between them.
 */
public final class CodeLayout {
  private final int[] offsets;

  private CodeLayout(List<Statement> statements, boolean longest) {
    offsets = new int[statements.size() + 1];
    for (int i = 0; i < statements.size(); i++) {
      offsets[i + 1] = offsets[i];
      if (statements.get(i) instanceof Instruction instruction) {
        offsets[i + 1] += bytes(instruction, offsets[i], longest);
      }
    }
  }

  public static CodeLayout longest(List<Statement> statements) {
    return new CodeLayout(statements, true);
  }

  public static CodeLayout shortest(List<Statement> statements) {
    return new CodeLayout(statements, false);
  }

  public int offset(int index) {
    return offsets[index];
  }

  public int size() {
    return offsets[offsets.length - 1];
  }

  /** Whether the 16 bits of an ordinary jump reach from one statement to another. */
  public boolean reaches(int from, int to) {
    int distance = offsets[to] - offsets[from];
    return distance == (short) distance;
  }

  private static int bytes(Instruction instruction, int offset, boolean longest) {
    Opcode opcode = instruction.opcode();
    int usual = 1 + opcode.form().bytes();
    if (instruction.operand() instanceof Operand.Cases cases) {
      int padding = longest ? 3 : 3 - offset % 4;
      return usual + padding + cases.keys().size() * (opcode == Opcode.TABLESWITCH ? 4 : 8);
    } else if (opcode == Opcode.LDC && !longest) {
      return usual - 1;
    } else if (opcode == Opcode.GOTO_W || opcode == Opcode.JSR_W) {
      return usual + 2;
    }
    boolean wide =
        instruction.slot() > 255
            || (instruction.operand() instanceof Operand.Increment increment
                && increment.amount() != (byte) increment.amount());
    return wide ? 2 * usual : usual;
  }
}
