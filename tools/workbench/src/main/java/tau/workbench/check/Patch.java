package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.jasmin.print.Syntax;
import tau.source.Fix;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.TextEdits;

/**
 * Changes to the instructions of a method, by their indexes in it. A new instruction gets the span
 * of the one that it stands beside, so that the changes can be turned into edits of the text.
 */
final class Patch {
  private final MethodDef method;
  private final List<Statement> statements;
  private final Map<Integer, List<Statement>> changed = new HashMap<>();

  Patch(MethodDef method) {
    this.method = method;
    this.statements = method.code().statements();
  }

  Patch replace(int index, List<Instruction> code) {
    List<Statement> group = group(index);
    int at = group.indexOf(statements.get(index));
    if (at >= 0) {
      group.remove(at);
      group.addAll(at, placed(index, code));
    }
    return this;
  }

  /** Inserts instructions that have no operands, named with spaces between. */
  Patch before(int index, String mnemonics) {
    List<Statement> group = group(index);
    group.addAll(Math.max(0, group.indexOf(statements.get(index))), placed(index, code(mnemonics)));
    return this;
  }

  Patch after(int index, String mnemonics) {
    return after(index, code(mnemonics));
  }

  /** After a label, the code goes before the next instruction. */
  Patch after(int index, List<Instruction> code) {
    int at = index;
    while (!(statements.get(at) instanceof Instruction)) {
      at++;
    }
    group(at).addAll(at == index ? group(at).size() : 0, placed(at, code));
    return this;
  }

  static List<Instruction> code(String mnemonics) {
    return Lists.map(
        List.of(mnemonics.split(" ")),
        name -> new Instruction(requireNonNull(Opcode.named(name)), Span.NONE));
  }

  private List<Statement> group(int index) {
    return changed.computeIfAbsent(index, key -> new ArrayList<>(List.of(statements.get(index))));
  }

  private List<Instruction> placed(int index, List<Instruction> code) {
    Span span = ((Instruction) statements.get(index)).span();
    return Lists.map(code, each -> new Instruction(each.opcode(), each.operand(), span));
  }

  MethodDef method() {
    List<Statement> result = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      result.addAll(changed.getOrDefault(i, statements.subList(i, i + 1)));
    }
    return method.with(method.code().with(result));
  }

  /** The edits that turn the text of a method into that of a patched one. */
  static List<Fix.Edit> edits(MethodDef original, MethodDef patched) {
    Map<Span, List<Instruction>> groups =
        patched.code().instructions().stream().collect(Collectors.groupingBy(Instruction::span));
    List<Fix.Edit> edits = new ArrayList<>();
    for (Instruction old : original.code().instructions()) {
      List<Instruction> group = groups.getOrDefault(old.span(), List.of());
      if (!group.equals(List.of(old))) {
        List<String> lines =
            Lists.map(group, each -> each.equals(old) ? old.span().text() : Syntax.of(each));
        edits.add(new Fix.Edit(old.span(), String.join(TextEdits.lineBreak(old.span()), lines)));
      }
    }
    return edits;
  }
}
