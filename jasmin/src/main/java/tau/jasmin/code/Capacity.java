package tau.jasmin.code;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.jasmin.code.Code.Catch;
import tau.jasmin.code.Code.Variable;
import tau.source.Span;

/** The limits of a class file, past which Jasmin writes a bad class without a word. */
public final class Capacity {
  public static final int CODE_BYTES = 65_535;
  public static final int ARGUMENT_SLOTS = 255;
  public static final int DIMENSIONS = 255;
  public static final int TEXT_BYTES = 65_535;
  public static final int CONSTANTS = 65_534;

  /** Classic Jasmin counts constants in a signed short. */
  public static final int CLASSIC_CONSTANTS = 32_766;

  /** The names of the attributes that Jasmin writes. */
  private static final int ATTRIBUTE_NAMES = 6;

  private final Set<String> pool = new HashSet<>();
  private int secondHalves;

  private Capacity() {}

  /** A method or class, at {@code span}, that needs more of something than there may be. */
  public record Excess(Span span, String what, int needed, int limit) {
    @Override
    public String toString() {
      return "needs " + needed + " " + what + ", and the limit is " + limit;
    }
  }

  /** All that might keep some Jasmin from making a good class of this. */
  public static List<Excess> excesses(ClassDef type) {
    List<Excess> all = new ArrayList<>();
    for (MethodDef method : type.methods()) {
      all.add(new Excess(method.span(), "bytes of code", codeBytes(method), CODE_BYTES));
      all.add(new Excess(method.span(), "parameter slots", method.argumentSlots(), ARGUMENT_SLOTS));
      int name = Math.max(textBytes(method.name()), textBytes(method.descriptor()));
      all.add(ofName(method.span(), name));
    }
    for (FieldDef field : type.fields()) {
      all.add(ofName(field.span(), textBytes(field.name())));
    }
    all.add(ofName(type.span(), textBytes(type.name())));
    all.add(new Excess(type.span(), "constants", constants(type), CLASSIC_CONSTANTS));
    all.removeIf(each -> each.needed() <= each.limit());
    return all;
  }

  private static Excess ofName(Span span, int bytes) {
    return new Excess(span, "bytes for its name", bytes, TEXT_BYTES);
  }

  /** The most bytes that a method's code can take. */
  public static int codeBytes(MethodDef method) {
    return CodeLayout.longest(method.code().statements()).size();
  }

  /** The length of a text in the class file's variant of UTF-8. */
  public static int textBytes(String text) {
    int bytes = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      bytes += c > 0 && c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }
    return bytes;
  }

  /** The entries in a class's constant pool; it may count a few too many. */
  public static int constants(ClassDef type) {
    Capacity count = new Capacity();
    count.addClass(type.name());
    count.addClass(type.parent().name());
    type.interfaces().forEach(each -> count.addClass(each.name()));
    count.addText(type.sourceFile());
    for (FieldDef field : type.fields()) {
      count.addText(field.name());
      count.addText(field.descriptor());
      if (field.value() != null) {
        count.addConstant(field.value());
      }
    }
    for (MethodDef method : type.methods()) {
      count.addMethod(method);
    }
    return count.pool.size() + count.secondHalves + ATTRIBUTE_NAMES;
  }

  private void addMethod(MethodDef method) {
    addText(method.name());
    addText(method.descriptor());
    method.exceptions().forEach(each -> addClass(each.name()));
    for (Catch handler : method.code().catches()) {
      if (handler.type() != null) {
        addClass(handler.type());
      }
    }
    for (Variable variable : method.code().variables()) {
      addText(variable.name());
      addText(variable.descriptor());
    }
    for (Statement statement : method.code().statements()) {
      if (statement instanceof Instruction instruction) {
        addOperand(instruction.opcode().form(), instruction.operand());
      }
    }
  }

  private void addOperand(Form form, Operand operand) {
    if (operand instanceof Operand.Member member) {
      String nameAndType = member.name() + " " + member.descriptor();
      if (pool.add("member " + member.owner() + " " + nameAndType)) {
        pool.add("pair " + nameAndType);
        addClass(member.owner());
        addText(member.name());
        addText(member.descriptor());
      }
    } else if (operand instanceof Operand.ClassName type) {
      addClass(type.name());
    } else if (form == Form.DIMENSIONS) {
      addClass(((Operand.NewArray) operand).descriptor());
    } else if (form == Form.CONSTANT || form == Form.WIDE_CONSTANT) {
      addConstant(((Operand.Constant) operand).value());
    }
  }

  private void addConstant(Object value) {
    String type = Descriptors.ofConstant(value);
    if (pool.add(type + value)) {
      secondHalves += Descriptors.slots(type) - 1;
    }
    if (value instanceof String text) {
      addText(text);
    }
  }

  private void addClass(String name) {
    pool.add("class " + name);
    addText(name);
  }

  private void addText(String text) {
    pool.add("text " + text);
  }
}
