package tau.vm.debug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Statement;
import tau.jasmin.print.Syntax;
import tau.source.Span;
import tau.source.Spelling;
import tau.vm.Call;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.Variable;

/** What the debugger shows of a snapshot, as lines. */
final class Views {
  private static final int MAX_CALLS = 20;
  private static final int NEIGHBOURS = 5;

  private Views() {}

  /** Where the run stands, the next instruction beside its source line, and the frame. */
  static List<String> position(Snapshot snapshot) {
    Call call = snapshot.call();
    Collection<Variable> locals = call.locals().values();
    return List.of(
        "step " + snapshot.executed() + " in " + place(call.site()),
        "=> " + withSource(call.site().instruction(), Origins.of(call.site())),
        "   " + call.stack() + (locals.isEmpty() ? "" : "  " + Rows.list(locals)));
  }

  private static String place(Site site) {
    Span span = site.instruction().span();
    String method = site.owner().name() + "/" + site.method().name();
    return span.isUsers() ? method + " at " + span.source().name() + ":" + span.line() : method;
  }

  private static String withSource(Instruction instruction, String source) {
    return Rows.beside(Syntax.of(instruction), source.isEmpty() ? "" : "; " + source);
  }

  static List<String> backtrace(Call innermost) {
    List<String> lines = new ArrayList<>();
    Call call = innermost;
    for (; call != null && lines.size() < MAX_CALLS; call = call.caller()) {
      String locals = call.locals().isEmpty() ? "" : "  " + Rows.list(call.locals().values());
      lines.add("#" + lines.size() + " " + place(call.site()) + locals);
    }
    if (call != null) {
      lines.add("... and " + (call.depth() + 1) + " more");
    }
    return lines;
  }

  static List<String> stack(Call call) {
    return call.stack().stream().map(value -> value + " : " + value.type()).toList();
  }

  static List<String> variables(Collection<Variable> variables) {
    return variables.stream().map(each -> each + " : " + each.value().type()).toList();
  }

  /** A local hides a static field of the same name. */
  static List<String> variable(Snapshot snapshot, String name) {
    Map<Integer, Variable> locals = snapshot.call().locals();
    List<Variable> found =
        locals.entrySet().stream()
            .filter(each -> name.equals(each.getValue().name()) || name.equals("" + each.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    if (found.isEmpty()) {
      found =
          snapshot.globals().stream()
              .filter(each -> ("/" + each.name()).endsWith("/" + name))
              .toList();
    }
    if (found.isEmpty()) {
      List<String> names =
          locals.values().stream().map(Variable::name).collect(Collectors.toList());
      snapshot.globals().forEach(each -> names.add(each.name().replaceAll(".*/", "")));
      throw new Refusal(
          "nothing called " + name + " has a value here" + Spelling.suggestion(name, names));
    }
    return variables(found);
  }

  static List<String> listing(Site site) {
    List<Statement> statements = site.method().code().statements();
    List<String> lines = new ArrayList<>();
    int here = 0;
    for (int i = 0; i < statements.size(); i++) {
      here = i == site.index() ? lines.size() : here;
      if (statements.get(i) instanceof Instruction instruction) {
        String source = site.isFromJasmin() ? "" : Origins.lineOf(instruction.span());
        lines.add((i == site.index() ? "=> " : "   ") + withSource(instruction, source));
      } else if (statements.get(i) instanceof Statement.Label label) {
        lines.add(label.name() + ":");
      }
    }
    return lines.subList(
        Math.max(0, here - NEIGHBOURS), Math.min(lines.size(), here + NEIGHBOURS + 1));
  }
}
