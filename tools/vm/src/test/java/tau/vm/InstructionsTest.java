package tau.vm;

import static org.junit.Assert.assertEquals;
import static tau.vm.Programs.method;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.Test;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Form;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;

/** Every instruction against the real JVM, on boundary values. */
public class InstructionsTest {
  private static final Map<String, List<Object>> VALUES =
      Map.of(
          "I",
          List.of(0, 1, -1, 2, 3, -7, 31, 32, 33, 64, 128, 255, 32768, 65536, 1 << 31, ~(1 << 31)),
          "J",
          List.of(0L, 1L, -1L, 7L, 1L << 31, 1L << 32, (1L << 53) + 1, 1L << 63, ~(1L << 63)),
          "F",
          List.of(0f, -0f, 1f, -2.5f, 0.1f, 3e9f, -1e19f, 1.4e-45f, 3.4e38f, 0f / 0, -1f / 0),
          "D",
          List.of(0d, -0d, 1d, -2.5, 0.1, 3e9, -1e19, 4.9e-324, 1.7e308, 0d / 0, 1d / 0));

  private static final String TAKEN = " Yes, iconst_0, ireturn, Yes:, iconst_1, ireturn";

  private final StringBuilder methods = new StringBuilder();
  private int count;

  @Test(timeout = 60_000)
  public void agreeWithTheJvm() throws Exception {
    List<ClassDef> classes = generate();
    List<ClassLoader> loaders = Programs.everywhere(classes);
    for (MethodDef method : classes.get(0).methods()) {
      for (List<Object> arguments : combinations(Descriptors.parameters(method.descriptor()))) {
        Programs.assertAgree(loaders, method.name(), arguments.toArray());
      }
    }
  }

  @Test
  public void noInstructionGoesUntested() {
    Set<Opcode> untested = EnumSet.allOf(Opcode.class);
    List<ClassDef> classes = new ArrayList<>(generate());
    classes.addAll(Programs.resource("Objects.j"));
    classes.stream()
        .flatMap(type -> type.methods().stream())
        .flatMap(method -> method.code().statements().stream())
        .filter(Instruction.class::isInstance)
        .forEach(statement -> untested.remove(((Instruction) statement).opcode()));
    assertEquals(
        "Jasmin cannot write these", EnumSet.of(Opcode.INVOKEDYNAMIC, Opcode.WIDE), untested);
  }

  private List<ClassDef> generate() {
    for (Opcode opcode : Opcode.values()) {
      if (opcode.isShuffle()) {
        addShuffle(opcode);
      } else if (opcode.isLoad()) {
        addLocal(opcode);
      } else if (opcode.isConditional()) {
        addBranch(opcode);
      } else if (opcode.form() == Form.NONE
          && (opcode.pops() + ":" + opcode.pushes()).matches("[IJFD]*:[IJFD]")) {
        addComputation(opcode);
      }
    }
    List.of("boolean", "byte", "char", "short", "int", "long", "float", "double")
        .forEach(this::addArray);
    addNarrowing();
    addOthers();
    StringBuilder fields = new StringBuilder();
    "ZBCS".chars().forEach(c -> fields.append(".field static f%c %c\n".formatted(c, c)));
    return Programs.classOf(fields.toString() + methods);
  }

  private String add(String name, String descriptor, String body) {
    String signature = name + "_" + count++ + descriptor;
    methods.append(method(signature, body));
    return "T/" + signature;
  }

  private void addComputation(Opcode opcode) {
    String result = opcode.pushes();
    String descriptor = "(" + opcode.pops() + ")" + result;
    String ending = ", " + letter(result) + "return";
    add(opcode.mnemonic(), descriptor, loads(opcode.pops()) + opcode.mnemonic() + ending);
    if (result.equals("I")) {
      // An int with stray high bits would show when it is widened.
      String widened = loads(opcode.pops()) + opcode.mnemonic() + ", i2l, lreturn";
      add(opcode.mnemonic(), "(" + opcode.pops() + ")J", widened);
    }
    if (opcode.pops().length() == 2) {
      String left = opcode.pops().substring(0, 1);
      String constant = letter(opcode.pops().substring(1)) + "const_1, ";
      add(
          opcode.mnemonic(),
          "(" + left + ")" + result,
          loads(left) + constant + opcode.mnemonic() + ending);
    }
  }

  private void addBranch(Opcode opcode) {
    String types = opcode.pops().replace('A', 'I');
    String operands = loads(types);
    if (opcode.pops().contains("A")) {
      String reference =
          add(
              "text",
              "(I)" + Descriptors.STRING,
              "iload_0, ifle No, ldc \"a\", areturn, No:, aconst_null, areturn");
      operands = operands.replace(", ", ", invokestatic " + reference + ", ");
    }
    add(opcode.mnemonic(), "(" + types + ")I", operands + opcode.mnemonic() + TAKEN);
  }

  /** Reads the stack afterwards as the digits of a number; once with ints, once with strings. */
  private void addShuffle(Opcode opcode) {
    int left = 5 - opcode.pops().length() + opcode.pushes().length();
    String ints = "iconst_1, iconst_2, iconst_3, iconst_4, iconst_5, ";
    add(
        opcode.mnemonic(),
        "()I",
        ints + opcode.mnemonic() + ", bipush 10, imul, iadd".repeat(left - 1) + ", ireturn");
    String concat = ", invokevirtual java/lang/String/concat(Ljava/lang/String;)Ljava/lang/String;";
    add(
        opcode.mnemonic(),
        "()" + Descriptors.STRING,
        ints.replaceAll("iconst_(.)", "ldc \"$1\"")
            + opcode.mnemonic()
            + concat.repeat(left - 1)
            + ", areturn");
  }

  private void addLocal(Opcode load) {
    String name = load.mnemonic() + (load.form() == Form.LOCAL ? " 300" : "");
    String tail =
        name.replace("load", "store") + ", " + name + ", " + letter(load.pushes()) + "return";
    if (load.pushes().equals("A")) {
      add("local", "()" + Descriptors.STRING, "ldc \"a\", " + tail);
    } else {
      add("local", "(" + load.pushes() + ")" + load.pushes(), loads(load.pushes()) + tail);
    }
  }

  private void addArray(String word) {
    String type = word.matches("long|float|double") ? Descriptors.ofKeyword(word) : "I";
    char prefix = word.charAt(0);
    String make = "iconst_3, newarray " + word + ", ";
    String ending = prefix + "aload, " + letter(type) + "return";
    add(
        word,
        "(I" + type + ")" + type,
        make + "dup, " + loads("I" + type) + prefix + "astore, iconst_1, " + ending);
    add(word, "(I)" + type, make + "iload_0, " + ending);
    add(word, "()" + type, "aconst_null, iconst_0, " + ending);
    add(word, "(I)I", "iload_0, bipush 100, irem, newarray " + word + ", arraylength, ireturn");
  }

  private void addNarrowing() {
    for (String type : List.of("Z", "B", "C", "S")) {
      String field = " T/f" + type + " " + type;
      add("field", "(I)I", "iload_0, putstatic" + field + ", getstatic" + field + ", ireturn");
      String narrow = add("narrow", "(I)" + type, "iload_0, goto End, End:, ireturn");
      add("result", "(I)I", "iload_0, invokestatic " + narrow + ", ireturn");
    }
  }

  private void addOthers() {
    String cases =
        ", default : D, A:, iconst_1, ireturn, B:, iconst_2, ireturn, D:, iconst_3, ireturn";
    for (String low : List.of("-1", "2147483646", "-2147483648")) {
      add("table", "(I)I", "iload_0, tableswitch " + low + ", A, B" + cases);
    }
    add("lookup", "(I)I", "iload_0, lookupswitch, -2147483648 : A, 3 : B, 2147483647 : A" + cases);
    add(
        "constants",
        "()I",
        "bipush -128, sipush 32767, iadd, ldc 70000, iadd, nop, ldc_w 5, iadd, ireturn");
    add(
        "constants",
        "()D",
        "ldc2_w 0.1d, ldc2_w 9007199254740993, l2d, dmul, ldc 0.1, f2d, dadd, dreturn");
    add(
        "increment",
        "(I)J",
        "iload_0, iinc 0 -300, iload_0, iinc 0 1, iadd, iload_0, ixor, i2l, lreturn");
    add("forever", "(I)I", "iload_0, goto_w Out, Spin:, goto Spin, Out:, ireturn");
    add("wide", "(JI)J", "iload_2, lload_0, dup2_x1, pop2, i2l, dup2_x2, lsub, lmul, lreturn");
    add(
        "subroutine",
        "(I)I",
        "jsr S, istore_0, jsr_w S, ireturn, S:, astore_1, iload_0, iconst_3, imul, ret 1");
  }

  private static String loads(String types) {
    StringBuilder out = new StringBuilder();
    int slot = 0;
    for (String type : Descriptors.parameters("(" + types + ")")) {
      out.append(letter(type)).append("load ").append(slot).append(", ");
      slot += Descriptors.slots(type);
    }
    return out.toString();
  }

  private static String letter(String type) {
    return type.equals("J") ? "l" : type.toLowerCase(Locale.ROOT);
  }

  private static List<List<Object>> combinations(List<String> types) {
    if (types.isEmpty()) {
      return List.of(List.of());
    }
    List<List<Object>> all = new ArrayList<>();
    for (List<Object> start : combinations(types.subList(0, types.size() - 1))) {
      for (Object value : VALUES.get(types.get(types.size() - 1))) {
        List<Object> longer = new ArrayList<>(start);
        longer.add(value);
        all.add(longer);
      }
    }
    return all;
  }
}
