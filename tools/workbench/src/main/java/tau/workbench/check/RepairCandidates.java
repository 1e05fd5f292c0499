package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Operand.Member;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.jasmin.print.Syntax;
import tau.util.Lists;
import tau.workbench.check.CodeRepair.Nature;
import tau.workbench.link.ClassInfo.Declared;

/** Lists the repairs that might mend one instruction, the likeliest first. */
final class RepairCandidates {
  private final CheckContext context;
  private final MethodPaths paths;
  private final int index;
  private final Instruction instruction;
  private final Opcode opcode;
  private final FrameState frame;

  private final List<CodeRepair> repairs = new ArrayList<>();

  private RepairCandidates(
      CheckContext context,
      MethodPaths paths,
      int index,
      Instruction instruction,
      FrameState frame) {
    this.context = context;
    this.paths = paths;
    this.index = index;
    this.instruction = instruction;
    this.opcode = instruction.opcode();
    this.frame = frame;
  }

  static List<CodeRepair> at(CheckContext context, MethodPaths paths, int index) {
    Instruction instruction = paths.instruction(index);
    FrameState frame = paths.frames().before(index);
    if (instruction == null || frame == null) {
      return List.of();
    }
    RepairCandidates candidates = new RepairCandidates(context, paths, index, instruction, frame);
    candidates.collect();
    return candidates.repairs;
  }

  private void collect() {
    List<String> wanted = opcode.isShuffle() ? List.of() : instruction.takes();
    List<Value> found = frame.stack().top(wanted.size());
    if (MemberRules.mistakesStatic(context, instruction)) {
      staticOrNot(found);
    } else if (opcode.isLoad()) {
      load();
    } else if (opcode.isShuffle()) {
      boolean wide = frame.stack().top().slots() == 2;
      add("", wide ? Opcode.named(opcode.mnemonic() + "2") : null);
    } else if (opcode.isReturn() && frame.stack().size() >= wanted.size()) {
      returning();
    } else if (found.size() < wanted.size()) {
      missingDup();
    } else if (!found.isEmpty()) {
      operands(wanted, found);
    }
  }

  private Patch patch() {
    return new Patch(paths.method());
  }

  private Instruction with(Opcode other) {
    return new Instruction(other, instruction.operand(), instruction.span());
  }

  /** A patch that puts another opcode on the instruction. */
  private Patch replaced(Opcode other) {
    return patch().replace(index, List.of(with(other)));
  }

  private void add(String hint, @Nullable Opcode other) {
    if (other != null && other != opcode) {
      repairs.add(CodeRepair.of(hint, replaced(other)));
    }
  }

  /** The same instruction for another type: {@code dstore_1} for {@code istore_1}. */
  private @Nullable Opcode forPrefix(String prefix) {
    return Opcode.named(prefix + opcode.mnemonic().substring(1));
  }

  private void staticOrNot(List<Value> found) {
    Opcode right = MemberRules.rightOpcode(context, instruction);
    boolean hasObject = instruction.hasReceiver() && found.size() == instruction.takes().size();
    Instruction pushed = hasObject ? paths.instruction(found.get(0).origin()) : null;
    if (pushed != null
        && pushed.opcode().general() == Opcode.ALOAD
        && !found.get(0).type().startsWith("[")) {
      String remove = "remove the object that line " + pushed.span().line() + " pushes";
      Patch patch = replaced(right).replace(found.get(0).origin(), List.of());
      repairs.add(CodeRepair.of("use " + CodePhrases.code(right) + ", and " + remove, patch));
    }
    add("write `" + Syntax.of(with(right)) + "`", right);
  }

  private void load() {
    Value value = frame.locals().get(instruction.slot());
    if (value == null || value.type().isEmpty()) {
      return;
    }
    String from = CodePhrases.prefix(value);
    String to = opcode.mnemonic().substring(0, 1);
    Opcode right = requireNonNull(forPrefix(from));
    String read = "read it with `" + Syntax.of(with(right)) + "`";
    add(read, right);
    if (Conversions.areNumbers(from, to) && !from.equals(to)) {
      String conversion = from + "2" + to;
      String hint = read + ", then convert it with `" + conversion + "`";
      Patch patch = replaced(right).after(index, conversion);
      repairs.add(new CodeRepair(hint, patch, Conversions.nature(from, to)));
    }
  }

  private void returning() {
    String result = paths.method().result();
    String to = result.equals("V") ? "" : CodePhrases.prefix(result);
    Opcode right = requireNonNull(Opcode.named(to + "return"));
    String from = frame.stack().size() == 0 ? "" : CodePhrases.prefix(frame.stack().top());
    String otherwise = ", or change the descriptor";
    if (Conversions.areNumbers(from, to) && !from.equals(to)) {
      String conversion = from + "2" + to;
      Patch patch = patch().before(index, conversion).replace(index, List.of(with(right)));
      String then = right == opcode ? "" : ", then use " + CodePhrases.code(right);
      Nature nature = Conversions.nature(from, to);
      String hint = "convert the result with `" + conversion + "`" + then;
      repairs.add(
          new CodeRepair(nature == Nature.NARROWING ? hint + otherwise : hint, patch, nature));
    } else if (right != opcode) {
      add("use " + CodePhrases.code(right) + otherwise, right);
    } else if (opcode == Opcode.ARETURN) {
      cast(frame.stack().top(), result);
    }
  }

  private void missingDup() {
    int at = index - 1;
    while (at >= 0 && paths.instruction(at) == null) {
      at--;
    }
    Instruction previous = paths.instruction(at);
    FrameState before = previous == null ? null : paths.frames().before(at);
    if (previous != null && before != null && previous.callsConstructor()) {
      int site = before.stack().pop(previous.takes().size() - 1).top().site();
      if (site != Value.ENTRY) {
        repairs.add(CodeRepair.of("", patch().after(site, "dup")));
      }
    }
  }

  private void operands(List<String> wanted, List<Value> found) {
    Conversions conversions = new Conversions(paths, index, instruction, frame.stack());
    String top = CodePhrases.prefix(Lists.last(found));
    if (Conversions.isArithmetic(opcode)
        && Lists.all(found, each -> Conversions.areNumbers(CodePhrases.prefix(each), "i"))) {
      repairs.addAll(conversions.ofArithmetic(found));
      return;
    } else if (opcode.isConditional()) {
      comparison(found, top);
    } else if (opcode.isStore()) {
      Opcode right = requireNonNull(forPrefix(top));
      add("for " + CodePhrases.value(found.get(0)) + ", use " + CodePhrases.code(right), right);
    } else if (opcode.pops().matches("\\[[^*].*") && found.get(0).type().startsWith("[")) {
      String element = found.get(0).type().substring(1);
      String prefix =
          element.matches("[ZBCS]")
              ? element.replace('Z', 'B').toLowerCase(Locale.ROOT)
              : CodePhrases.prefix(element);
      add("use `" + prefix + opcode.mnemonic().substring(1) + "`", forPrefix(prefix));
    } else if (opcode.isCall()) {
      overload();
    }
    if (wanted.size() == 2 && new StackRules(context, paths).isOnlyOutOfOrder(wanted, found)) {
      repairs.add(CodeRepair.of("", patch().before(index, "swap")));
      return;
    }
    repairs.addAll(conversions.toTypes(found, wanted));
    for (int i = 0; i < found.size(); i++) {
      cast(found.get(i), wanted.get(i));
    }
  }

  /** A jump on references where ints were meant, or the other way round. */
  private void comparison(List<Value> found, String prefix) {
    String test = Conversions.test(opcode);
    if (!Lists.all(found, each -> CodePhrases.prefix(each).equals(prefix))) {
      return;
    } else if (prefix.equals("i")) {
      String name = (found.size() == 2 ? "if_icmp" : "if") + test;
      add("use `" + name + "`", Opcode.named(name));
    } else if (prefix.equals("a") && test.matches("eq|ne")) {
      String name =
          found.size() == 2 ? "if_acmp" + test : test.equals("eq") ? "ifnull" : "ifnonnull";
      add("references are compared by `" + name + "`", Opcode.named(name));
    }
  }

  /** The method of the same name that takes just what is on the stack. */
  private void overload() {
    Member callee = instruction.member();
    List<Value> arguments = frame.stack().top(Descriptors.parameters(callee.descriptor()).size());
    String parameters = "(" + Lists.join("", arguments, Value::type) + ")";
    Declared meant =
        Lists.find(
            Lists.flatMap(context.classes().searched(callee), type -> type.named(callee.name())),
            each ->
                each.descriptor().startsWith(parameters)
                    && (each.is(Modifier.PUBLIC) || each.span().isUsers()));
    if (meant != null && !callee.descriptor().startsWith(parameters)) {
      Member other = new Member(callee.owner(), callee.name(), meant.descriptor());
      Patch patch =
          patch().replace(index, List.of(new Instruction(opcode, other, instruction.span())));
      repairs.add(
          CodeRepair.of("for what is on the stack, call `" + meant.signature() + "`", patch));
    }
  }

  private void cast(Value value, String wanted) {
    if (value.kind() == Kind.REFERENCE
        && wanted.matches("\\[*(L.*;|[IJFDZBCS])")
        && Descriptors.isReference(wanted)
        && !context.subtyping().isAssignable(value.type(), wanted)
        && context.subtyping().isAssignable(wanted, value.type())) {
      Operand type = new Operand.ClassName(Descriptors.className(wanted));
      Instruction cast = new Instruction(Opcode.CHECKCAST, type, instruction.span());
      repairs.add(
          new CodeRepair("", patch().after(value.origin(), List.of(cast)), Nature.NARROWING));
    }
  }
}
