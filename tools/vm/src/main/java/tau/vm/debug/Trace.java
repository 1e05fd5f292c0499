package tau.vm.debug;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.Opcode;
import tau.source.Span;
import tau.util.Lists;
import tau.vm.CallFrame;
import tau.vm.NamedValue;
import tau.vm.SideEffects;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.Watcher;
import tau.vm.values.ValueNotation;

/** Prints a line for each instruction: its source line, the stack after it, and what it changed. */
public final class Trace implements Watcher {
  /** Deeper calls are numbered instead, to keep the lines short. */
  private static final int MAX_INDENT = 16;

  private static final int LINE_WIDTH = 4;

  private final ValueNotation notation;
  private final PrintStream out;

  /** An instruction is printed when the next one shows what it did. */
  private @Nullable Snapshot pending;

  /** The file that the line numbers are in. It is named each time that it changes. */
  private String file;

  public Trace(ValueNotation notation, String file, PrintStream out) {
    this.notation = notation;
    this.file = file;
    this.out = out;
  }

  @Override
  public void see(Snapshot snapshot) {
    printPending(snapshot, snapshot.effects());
    if (snapshot.entered()) {
      CallFrame call = snapshot.call();
      Site site = call.site();
      String method = site.owner().name() + "/" + site.method().name() + site.method().descriptor();
      String arguments = text(snapshot).variables(" with ", call.locals().values());
      print("", call.depth(), method + arguments);
    }
    pending = snapshot;
  }

  @Override
  public void end(SideEffects effects) {
    printPending(null, effects);
  }

  private void printPending(@Nullable Snapshot next, SideEffects effects) {
    Snapshot done = pending;
    if (done == null) {
      return;
    }
    Span span = done.call().site().span();
    int depth = done.call().depth() + 1;
    String outcome =
        effects.thrown().isEmpty() ? outcome(done, next) : "throws " + effects.thrown();
    String line = span.isUsers() ? Integer.toString(span.line()) : "";
    if (span.isUsers() && !span.source().name().equals(file)) {
      file = span.source().name();
      print("", depth, "in " + file + ":");
    }
    print(line, depth, Columns.beside(done.call().site().text(), outcome));
    if (!effects.output().isEmpty()) {
      effects.output().lines().forEach(text -> print("", depth, "output: " + text));
    }
  }

  private String outcome(Snapshot before, @Nullable Snapshot after) {
    Opcode opcode = before.call().site().instruction().opcode();
    if (opcode.isReturn()) {
      return opcode == Opcode.RETURN
          ? ""
          : "returns " + text(before).brief(Lists.last(before.call().stack()));
    } else if (after == null || after.entered()) {
      return "";
    }
    List<NamedValue> changes = new ArrayList<>(changedLocals(before, after));
    if (opcode == Opcode.PUTSTATIC) {
      Set<NamedValue> old = new HashSet<>(before.globals());
      changes.addAll(Lists.filter(after.globals(), each -> !old.contains(each)));
    }
    return text(after).stack(after.call()) + text(after).variables("  ", changes);
  }

  /** The local that was written, and any whose object now looks different. */
  private List<NamedValue> changedLocals(Snapshot before, Snapshot after) {
    Instruction instruction = before.call().site().instruction();
    boolean writes = instruction.opcode().isStore() || instruction.opcode() == Opcode.IINC;
    if (writes) {
      NamedValue written = after.call().locals().get(instruction.slot());
      return written == null ? List.of() : List.of(written);
    } else if (before.heap().equals(after.heap())) {
      return List.of();
    }
    return Lists.filter(
        after.call().locals().values(),
        each -> !text(before).brief(each.value()).equals(text(after).brief(each.value())));
  }

  private ValueText text(Snapshot snapshot) {
    return new ValueText(notation, snapshot.heap());
  }

  private void print(String line, int depth, String text) {
    String margin = " ".repeat(Math.max(0, LINE_WIDTH - line.length())) + line;
    String indent = "  ".repeat(1 + Math.min(depth, MAX_INDENT));
    String row = margin + indent + (depth > MAX_INDENT ? "(" + depth + ") " : "") + text + "\n";
    // This is much quicker than print, which runs an encoder for each row.
    out.writeBytes(row.getBytes(StandardCharsets.UTF_8));
  }
}
