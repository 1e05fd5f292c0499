package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.ConstantLoads;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.flow.OperandStack;
import tau.jasmin.flow.Value;
import tau.jasmin.print.Syntax;
import tau.source.Wording;
import tau.util.Lists;
import tau.workbench.check.CodeRepair.Nature;

/** The repairs of an instruction that finds numbers of the wrong types. */
record Conversions(MethodPaths paths, int index, Instruction instruction, OperandStack stack) {
  /** The prefixes of the numeric types, in the order in which Java widens them. */
  private static final String WIDER = "ilfd";

  static boolean areNumbers(String first, String second) {
    return first.matches("[ilfd]") && second.matches("[ilfd]");
  }

  static Nature nature(String from, String to) {
    return WIDER.indexOf(from) < WIDER.indexOf(to) ? Nature.WIDENING : Nature.NARROWING;
  }

  static boolean isArithmetic(Opcode opcode) {
    String name = opcode.mnemonic();
    return name.matches("[ilfd](add|sub|mul|div|rem|neg|and|or|xor|shl|u?shr|cmp[lg]?|2[ilfd])")
        || name.matches("if(_icmp)?(eq|ne|lt|le|gt|ge)");
  }

  /** The {@code lt} of {@code if_icmplt}. */
  static String test(Opcode jump) {
    String name = jump.mnemonic();
    return jump == Opcode.IFNULL
        ? "eq"
        : jump == Opcode.IFNONNULL ? "ne" : name.substring(name.length() - 2);
  }

  /**
   * As in Java, the narrower operand is widened and the operation is that of the wider. If the
   * instruction is wider than both, widening to its type is the other choice.
   */
  List<CodeRepair> ofArithmetic(List<Value> operands) {
    String name = instruction.opcode().mnemonic();
    boolean shift = name.contains("sh");
    List<String> found = Lists.map(shift ? operands.subList(0, 1) : operands, CodePhrases::prefix);
    String widest = Collections.max(found, Comparator.comparingInt(WIDER::indexOf));
    String written = name.substring(0, 1);
    List<CodeRepair> repairs = new ArrayList<>();
    boolean wider = WIDER.indexOf(written) > WIDER.indexOf(widest) && name.charAt(1) != '2';
    for (String prefix : wider ? List.of(widest, written) : List.of(widest)) {
      List<Instruction> operation = operation(prefix);
      List<String> types =
          shift ? List.of(prefix, "i") : Collections.nCopies(operands.size(), prefix);
      if (operation != null) {
        repairs.addAll(convert(operands, types, operation));
      }
    }
    return repairs;
  }

  /** What does this instruction's job for a type; null if nothing does. */
  private @Nullable List<Instruction> operation(String prefix) {
    Opcode opcode = instruction.opcode();
    String job = opcode.mnemonic().substring(1);
    if (opcode.isConditional() && !prefix.equals("i")) {
      // With these, a comparison with NaN is false, as in Java.
      String compare = prefix.equals("l") ? "cmp" : test(opcode).startsWith("l") ? "cmpg" : "cmpl";
      String zero = opcode.pops().length() == 1 ? prefix + "const_0 " : "";
      List<Instruction> code = Patch.code(zero + prefix + compare);
      Opcode jump = requireNonNull(Opcode.named("if" + test(opcode)));
      code.add(new Instruction(jump, instruction.operand(), instruction.span()));
      return code;
    } else if (opcode.mnemonic().startsWith(prefix)) {
      return List.of(instruction);
    } else if (job.equals("2" + prefix)) {
      return List.of();
    }
    String compare = prefix.equals("l") ? "cmp" : job.equals("cmp") ? "cmpl" : job;
    String name = prefix + (job.startsWith("cmp") ? compare : job);
    return Opcode.named(name) == null ? null : Patch.code(name);
  }

  /** Converts each number to the type that the instruction declares for it. */
  List<CodeRepair> toTypes(List<Value> operands, List<String> wanted) {
    List<String> types = Lists.map(wanted, CodePhrases::prefix);
    for (int i = 0; i < types.size(); i++) {
      String found = CodePhrases.prefix(operands.get(i));
      if (!found.equals(types.get(i)) && !areNumbers(found, types.get(i))) {
        return List.of();
      }
    }
    return convert(operands, types, List.of(instruction));
  }

  /**
   * A value is best converted just after it is pushed. Where that would spoil a copy of it, the
   * lower of two is converted in place.
   */
  private List<CodeRepair> convert(
      List<Value> operands, List<String> types, List<Instruction> operation) {
    CodeRepair early = convert(operands, types, operation, false);
    if (early == null) {
      return List.of();
    }
    boolean lowerOfTwo =
        operands.size() == 2 && !CodePhrases.prefix(operands.get(0)).equals(types.get(0));
    return lowerOfTwo
        ? List.of(early, requireNonNull(convert(operands, types, operation, true)))
        : List.of(early);
  }

  private @Nullable CodeRepair convert(
      List<Value> operands, List<String> types, List<Instruction> operation, boolean inPlace) {
    Patch patch = new Patch(paths.method());
    List<String> steps = new ArrayList<>();
    Nature nature = Nature.WIDENING;
    for (int i = 0; i < operands.size(); i++) {
      Value value = operands.get(i);
      String from = CodePhrases.prefix(value);
      if (!from.equals(types.get(i))) {
        steps.add(convertOne(patch, value, types.get(i), operands.size() - 1 - i, inPlace));
        nature = nature(from, types.get(i)) == Nature.WIDENING ? nature : Nature.NARROWING;
      }
    }
    if (!operation.equals(List.of(instruction))) {
      patch.replace(index, operation);
      List<String> lines = Lists.map(operation, each -> "`" + Syntax.of(each) + "`");
      String use = lines.isEmpty() ? "remove this line" : "use " + Wording.list(lines, "and");
      steps.add(
          steps.isEmpty()
              ? "for " + CodePhrases.value(operands.get(0)) + ", " + use
              : "then " + use);
    }
    return steps.isEmpty() ? null : new CodeRepair(String.join(", ", steps), patch, nature);
  }

  /** Converts the value that has {@code above} others on top of it, and says how. */
  private String convertOne(Patch patch, Value value, String to, int above, boolean inPlace) {
    String from = CodePhrases.prefix(value);
    String conversion = from + "2" + to;
    Instruction origin = paths.instruction(value.origin());
    if (conversion.equals("f2d")
        && !inPlace
        && origin != null
        && origin.operand() instanceof Operand.Constant constant) {
      // Widening the float 0.1 would not give the double 0.1.
      List<Instruction> push =
          ConstantLoads.push(Double.valueOf(constant.value().toString()), origin.span());
      patch.replace(value.origin(), push);
      return "push the constant as a double, with `" + Syntax.of(push.get(0)) + "`";
    }
    String verb = nature(from, to) == Nature.WIDENING ? "widen" : "convert";
    String what = verb + " the " + value.inWords() + " with `";
    if (above == 0) {
      patch.before(index, conversion);
      return what + conversion + "` before this line";
    } else if (!inPlace) {
      patch.after(value.origin(), conversion);
      return what + conversion + "` after line " + paths.span(value.origin()).line();
    }
    int top = stack.top().slots();
    String code =
        swap(value.slots(), top) + " " + conversion + " " + swap(top, "ld".contains(to) ? 2 : 1);
    patch.before(index, code);
    return what + code.replace(" ", "`, `") + "` before this line";
  }

  /** Exchanges the top two values, which take so many slots. */
  private static String swap(int lower, int upper) {
    if (upper == 1) {
      return lower == 1 ? "swap" : "dup_x2 pop";
    }
    return "dup2_x" + lower + " pop2";
  }
}
