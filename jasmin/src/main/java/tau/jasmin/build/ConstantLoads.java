package tau.jasmin.build;

import java.util.ArrayList;
import java.util.List;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.source.Span;

/** The shortest instructions that push a constant, and that every Jasmin assembles faithfully. */
public final class ConstantLoads {
  /** At three bytes a character, a piece still fits into a class file. */
  private static final int PIECE = 20_000;

  /** Jasmin keys its constant pool by texts with these in them, so a string could collide. */
  private static final String[] POOL_MARKS = {"@#$", "^#$", "&%$"};

  private ConstantLoads() {}

  /** The instructions for an Integer, Long, Float, Double or String. */
  public static List<Instruction> push(Object value, Span span) {
    if (value instanceof String text) {
      return pushText(text, span);
    } else if (value instanceof Double real && real.isNaN()) {
      Instruction zero = new Instruction(Opcode.DCONST_0, span);
      return List.of(zero, zero, new Instruction(Opcode.DDIV, span).described("NaN"));
    } else if (value instanceof Float real && real.isNaN()) {
      Instruction zero = new Instruction(Opcode.FCONST_0, span);
      return List.of(zero, zero, new Instruction(Opcode.FDIV, span).described("NaN"));
    }
    return List.of(new Instruction(opcodeFor((Number) value), new Operand.Constant(value), span));
  }

  private static Opcode opcodeFor(Number number) {
    int whole = number.intValue();
    if (number instanceof Integer) {
      if (whole >= -1 && whole <= 5) {
        return Opcode.of(Opcode.ICONST_0.code() + whole);
      }
      return whole == (byte) whole
          ? Opcode.BIPUSH
          : whole == (short) whole ? Opcode.SIPUSH : Opcode.LDC;
    }
    // Unlike ==, compare tells -0.0 from 0.0.
    boolean natural = whole >= 0 && Double.compare(number.doubleValue(), whole) == 0;
    if (number instanceof Float) {
      return natural && whole <= 2 ? Opcode.of(Opcode.FCONST_0.code() + whole) : Opcode.LDC;
    }
    Opcode zero = number instanceof Long ? Opcode.LCONST_0 : Opcode.DCONST_0;
    return natural && whole <= 1 ? Opcode.of(zero.code() + whole) : Opcode.LDC2_W;
  }

  private static List<Instruction> pushText(String text, Span span) {
    List<Instruction> code = new ArrayList<>();
    int start = 0;
    do {
      int end = endOfPiece(text, start);
      code.add(new Instruction(Opcode.LDC, new Operand.Constant(text.substring(start, end)), span));
      if (start > 0) {
        String descriptor = "(" + Descriptors.STRING + ")" + Descriptors.STRING;
        Member concat = new Member("java/lang/String", "concat", descriptor);
        code.add(new Instruction(Opcode.INVOKEVIRTUAL, concat, span));
      }
      start = end;
    } while (start < text.length());
    return code;
  }

  private static int endOfPiece(String text, int start) {
    int end = Math.min(text.length(), start + PIECE);
    for (int i = start + 2; i < end; i++) {
      if (text.charAt(i) == '$') {
        for (String mark : POOL_MARKS) {
          if (text.startsWith(mark, i - 2)) {
            return i;
          }
        }
      }
    }
    return end;
  }
}
