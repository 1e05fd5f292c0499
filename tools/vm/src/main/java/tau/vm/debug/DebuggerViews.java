package tau.vm.debug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Statement;
import tau.jasmin.print.Syntax;
import tau.source.Span;
import tau.source.Spelling;
import tau.util.Lists;
import tau.vm.CallFrame;
import tau.vm.NamedValue;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.values.ValueNotation;

/** What the debugger shows of a snapshot, as lines. */
final class DebuggerViews {
  private static final int MAX_CALLS = 20;
  private static final int NEIGHBOURS = 5;

  private final Snapshot snapshot;
  private final ValueText text;

  DebuggerViews(Snapshot snapshot, ValueNotation notation) {
    this.snapshot = snapshot;
    this.text = new ValueText(notation, snapshot.heap());
  }

  /** Where the run stands, the next instruction beside its source line, and the frame. */
  List<String> position() {
    CallFrame call = snapshot.call();
    return List.of(
        "step " + snapshot.executed() + " in " + place(call.site()),
        "=> " + withSource(call.site().instruction(), SourceLines.of(call.site())),
        "   " + text.stack(call) + text.variables("  ", call.locals().values()));
  }

  private static String place(Site site) {
    Span span = site.span();
    String method = site.owner().name() + "/" + site.method().name();
    return span.isUsers() ? method + " at " + span.source().name() + ":" + span.line() : method;
  }

  private static String withSource(Instruction instruction, String source) {
    return Columns.beside(Syntax.of(instruction), source.isEmpty() ? "" : "; " + source);
  }

  List<String> backtrace() {
    List<String> lines = new ArrayList<>();
    CallFrame call = snapshot.call();
    for (; call != null && lines.size() < MAX_CALLS; call = call.caller()) {
      String locals = text.variables("  ", call.locals().values());
      lines.add("#" + lines.size() + " " + place(call.site()) + locals);
    }
    if (call != null) {
      lines.add("... and " + (call.depth() + 1) + " more");
    }
    return lines;
  }

  List<String> stack() {
    return Lists.map(snapshot.call().stack(), text::withType);
  }

  List<String> variables(Collection<NamedValue> variables) {
    return Lists.map(variables, each -> each.name() + " = " + text.withType(each.value()));
  }

  /** A local hides a static field of the same name. */
  List<String> variable(String name) {
    Map<Integer, NamedValue> locals = snapshot.call().locals();
    List<NamedValue> found = new ArrayList<>();
    locals.forEach(
        (slot, local) -> {
          if (name.equals(local.name()) || name.equals("" + slot)) {
            found.add(local);
          }
        });
    if (found.isEmpty()) {
      found.addAll(Lists.filter(snapshot.globals(), it -> ("/" + it.name()).endsWith("/" + name)));
    }
    if (found.isEmpty()) {
      List<String> names = Lists.map(locals.values(), NamedValue::name);
      snapshot.globals().forEach(each -> names.add(each.name().replaceAll(".*/", "")));
      throw new CommandError(
          "nothing called " + name + " has a value here" + Spelling.suggestion(name, names));
    }
    return variables(found);
  }

  List<String> listing() {
    Site site = snapshot.call().site();
    List<Statement> statements = site.method().code().statements();
    List<String> lines = new ArrayList<>();
    int here = 0;
    for (int i = 0; i < statements.size(); i++) {
      here = i == site.index() ? lines.size() : here;
      if (statements.get(i) instanceof Instruction instruction) {
        String source = site.isFromJasmin() ? "" : SourceLines.lineOf(instruction.span());
        lines.add((i == site.index() ? "=> " : "   ") + withSource(instruction, source));
      } else if (statements.get(i) instanceof Statement.Label label) {
        lines.add(label.name() + ":");
      }
    }
    return lines.subList(
        Math.max(0, here - NEIGHBOURS), Math.min(lines.size(), here + NEIGHBOURS + 1));
  }
}
