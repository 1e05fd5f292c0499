package tau.jasmin.print;

import java.lang.reflect.Modifier;
import java.util.List;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Names;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;

/** Spells instructions, constants and names so that every Jasmin reads them alike. */
public final class Syntax {
  private static final String ESCAPED = "\"\\\n\t\r";
  private static final String ESCAPES = "\"\\ntr";

  private Syntax() {}

  /** An instruction on one line; of a switch, the line without its cases. */
  public static String of(Instruction instruction) {
    String operand = instruction.opcode().form() == Form.NONE ? "" : operand(instruction);
    return instruction.opcode().mnemonic() + (operand.isEmpty() ? "" : " " + operand);
  }

  private static String operand(Instruction instruction) {
    Form form = instruction.opcode().form();
    Operand operand = instruction.operand();
    if (operand instanceof Operand.Constant constant) {
      return constant(constant.value());
    } else if (operand instanceof Member member) {
      return member(form, member);
    } else if (operand instanceof Operand.Target target) {
      return name(target.label());
    } else if (operand instanceof Operand.ClassName type) {
      return name(type.name());
    } else if (operand instanceof Operand.Increment increment) {
      return increment.slot() + " " + increment.amount();
    } else if (operand instanceof Operand.NewArray array) {
      return form == Form.PRIMITIVE
          ? Descriptors.inWords(array.descriptor().substring(1))
          : name(array.descriptor()) + " " + array.dimensions();
    } else if (operand instanceof Operand.Cases cases) {
      List<Integer> keys = cases.keys();
      return form == Form.TABLE ? keys.get(0) + " " + keys.get(keys.size() - 1) : "";
    }
    return Integer.toString(instruction.slot());
  }

  private static String member(Form form, Member member) {
    String path =
        name(form == Form.CALL_SITE ? member.name() : member.owner() + "/" + member.name());
    String text = path + (form == Form.FIELD ? " " : "") + name(member.descriptor());
    return form == Form.INTERFACE_METHOD
        ? text + " " + (1 + Descriptors.parameterSlots(member.descriptor()))
        : text;
  }

  /** Every method is strict since Java 17, and the Jasmins disagree about the word for it. */
  public static String access(int flags) {
    String words = Modifier.toString(flags & ~Modifier.STRICT);
    return (words.isEmpty() ? "" : words + " ")
        + ((flags & ClassDef.ANNOTATION) == 0 ? "" : "annotation ")
        + ((flags & ClassDef.ENUM) == 0 ? "" : "enum ");
  }

  /** Classic Jasmin reads a number without the d as a float. Only Sable's can spell NaN. */
  public static String constant(Object value) {
    if (value instanceof String text) {
      return quoted(text);
    } else if (!(value instanceof Double || value instanceof Float)) {
      return value.toString();
    }
    double real = ((Number) value).doubleValue();
    String suffix = value instanceof Double ? "d" : "";
    if (Double.isNaN(real)) {
      return value instanceof Double ? "+DoubleNaN" : "+FloatNaN";
    } else if (Double.isInfinite(real)) {
      return (real < 0 ? "-1.0E999" : "1.0E999") + suffix;
    }
    // Jasmin reads a float by way of a double, and rounding twice can go wrong.
    boolean exact =
        value instanceof Double || (float) Double.parseDouble(value.toString()) == (float) real;
    return (exact ? value.toString() : Double.toString(real)) + suffix;
  }

  private static String quoted(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (ESCAPED.indexOf(c) >= 0) {
        out.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
      } else if (c < ' ' || c > '~') {
        out.append("\\u").append(Names.hex(c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }

  /** A name in ASCII, with nothing in it that would end a word. */
  public static String name(String name) {
    StringBuilder out = new StringBuilder(name.length());
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if (c <= ' ' || c > '~' || c == ':' || c == '=' || c == '"' || c == '\\') {
        out.append("\\u").append(Names.hex(c));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  /** Text that stays on one line, cut to {@code width} characters. */
  static String oneLine(String text, int width) {
    int end = text.length() <= width ? text.length() : width - 3;
    if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
      end--;
    }
    String line = end < text.length() ? text.substring(0, end) + "..." : text;
    for (int i = 0; i < end; i++) {
      char c = line.charAt(i);
      if (c < ' ' || (c >= 0x7f && c <= 0x9f) || c == 0x2028 || c == 0x2029) {
        line = line.replace(c, ' ');
      }
    }
    return line;
  }
}
