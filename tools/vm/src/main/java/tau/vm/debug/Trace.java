package tau.vm.debug;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.jasmin.print.Syntax;
import tau.source.Span;
import tau.vm.Call;
import tau.vm.Datum;
import tau.vm.Effects;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.Variable;
import tau.vm.Watcher;

/** Prints a line for each instruction: its source line, the stack after it, and what it changed. */
public final class Trace implements Watcher {
  /** Deeper calls are numbered instead, to keep the lines short. */
  private static final int MAX_INDENT = 16;

  private static final int LINE_WIDTH = 4;

  private final PrintStream out;

  /** An instruction is printed when the next one shows what it did. */
  private @Nullable Snapshot pending;

  public Trace(PrintStream out) {
    this.out = out;
  }

  @Override
  public void see(Snapshot snapshot) {
    printPending(snapshot, snapshot.effects());
    if (snapshot.entered()) {
      Call call = snapshot.call();
      Site site = call.site();
      String method = site.owner().name() + "/" + site.method().name() + site.method().descriptor();
      String arguments =
          call.locals().isEmpty() ? "" : " with " + Rows.list(call.locals().values());
      print("", call.depth(), method + arguments);
    }
    pending = snapshot;
  }

  @Override
  public void end(Effects effects) {
    printPending(null, effects);
  }

  private void printPending(@Nullable Snapshot next, Effects effects) {
    Snapshot done = pending;
    if (done == null) {
      return;
    }
    Instruction instruction = done.call().site().instruction();
    Span span = instruction.span();
    int depth = done.call().depth() + 1;
    String outcome =
        effects.thrown().isEmpty() ? outcome(done, next) : "throws " + effects.thrown();
    String line = span.isUsers() ? Integer.toString(span.line()) : "";
    print(line, depth, Rows.beside(Syntax.of(instruction), outcome));
    effects.output().lines().forEach(text -> print("", depth, "output: " + text));
  }

  private static String outcome(Snapshot before, @Nullable Snapshot after) {
    Opcode opcode = before.call().site().instruction().opcode();
    if (opcode.isReturn()) {
      List<Datum> stack = before.call().stack();
      return opcode == Opcode.RETURN ? "" : "returns " + stack.get(stack.size() - 1);
    } else if (after == null || after.entered()) {
      return "";
    }
    List<Variable> changes = changedLocals(before.call(), after.call());
    if (opcode == Opcode.PUTSTATIC) {
      Set<Variable> old = new HashSet<>(before.globals());
      after.globals().stream().filter(each -> !old.contains(each)).forEach(changes::add);
    }
    return after.call().stack() + (changes.isEmpty() ? "" : "  " + Rows.list(changes));
  }

  /** The local that was written, and any whose object now looks different. */
  private static List<Variable> changedLocals(Call before, Call after) {
    Instruction instruction = before.site().instruction();
    boolean writes = instruction.opcode().isStore() || instruction.opcode() == Opcode.IINC;
    SortedMap<Integer, Variable> old = before.locals();
    List<Variable> changes = new ArrayList<>();
    after
        .locals()
        .forEach(
            (slot, variable) -> {
              Variable was = old.get(slot);
              if ((writes && slot == instruction.slot())
                  || (was != null && !was.value().equals(variable.value()))) {
                changes.add(variable);
              }
            });
    return changes;
  }

  private void print(String line, int depth, String text) {
    String margin = " ".repeat(Math.max(0, LINE_WIDTH - line.length())) + line;
    String indent = "  ".repeat(1 + Math.min(depth, MAX_INDENT));
    out.print(margin + indent + (depth > MAX_INDENT ? "(" + depth + ") " : "") + text + "\n");
  }
}
