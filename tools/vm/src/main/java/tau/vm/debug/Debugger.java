package tau.vm.debug;

import java.io.PrintStream;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.source.Span;
import tau.vm.CallFrame;
import tau.vm.Halt;
import tau.vm.SideEffects;
import tau.vm.Snapshot;
import tau.vm.Watcher;
import tau.vm.values.ValueNotation;

/**
 * The stepper. It moves a cursor through the {@link History} of a run, and lets the program execute
 * only when the cursor must go past the newest snapshot.
 */
public final class Debugger implements Watcher {
  private static final String PROMPT = "(debug) ";

  private final ValueNotation notation;
  private final Console console;
  private final PrintStream out;
  private final History history = new History();
  private final Breakpoints breakpoints;
  private long cursor = -1;

  /** Where the cursor is to stop, while it is moving forwards. */
  private @Nullable Predicate<Snapshot> goal = snapshot -> true;

  private volatile boolean interrupted;
  private boolean quit;
  private boolean midLine;
  private String repeatable = "";
  private SideEffects lastEffects = SideEffects.NONE;

  /** How the run ended; null until it has. */
  private @Nullable String ending;

  /** Where the commands come from. */
  public interface Console {
    /** Null at the end of the input. */
    @Nullable String readLine(String prompt);
  }

  /** A breakpoint that names no file is in {@code mainFile}. */
  public Debugger(
      List<ClassDef> classes,
      String mainFile,
      ValueNotation notation,
      Console console,
      PrintStream out) {
    this.notation = notation;
    this.console = console;
    this.out = out;
    this.breakpoints = new Breakpoints(classes, mainFile);
  }

  @Override
  public void see(Snapshot snapshot) {
    history.add(snapshot);
    converse();
    if (quit) {
      throw Halt.abandoned();
    }
  }

  @Override
  public void end(SideEffects effects) {
    lastEffects = effects;
    show(effects);
    endLine();
  }

  /** Goes on taking commands after the run, which can still be looked at and stepped back into. */
  public void review(String howItEnded) {
    ending = howItEnded;
    if (history.end() > 0 && !quit) {
      reachEnd(howItEnded);
      converse();
    }
  }

  /** Stops at the next instruction. Any thread may ask for this. */
  public void interrupt() {
    interrupted = true;
  }

  /** Returns when the user quits, or the program must execute another instruction. */
  private void converse() {
    while (!quit) {
      if (goal == null) {
        obeyNext();
      } else if (cursor + 1 < history.end()) {
        advance(goal);
      } else if (ending == null) {
        return;
      } else {
        show(lastEffects);
        reachEnd(ending);
      }
    }
  }

  private void advance(Predicate<Snapshot> arrived) {
    Snapshot snapshot = history.at(++cursor);
    show(snapshot.effects());
    if (arrived.test(snapshot) || breakpoints.hitBy(snapshot) > 0 || interrupted) {
      stop();
    }
  }

  private void stop() {
    goal = null;
    int breakpoint = breakpoints.hitBy(current());
    if (breakpoint > 0) {
      say("breakpoint " + breakpoint);
    }
    say(views().position());
  }

  private void reachEnd(String howItEnded) {
    goal = null;
    cursor = history.end();
    say(howItEnded);
  }

  /** After the end, that is the last instruction. */
  private Snapshot current() {
    return history.at(Math.min(cursor, history.end() - 1));
  }

  private DebuggerViews views() {
    return new DebuggerViews(current(), notation);
  }

  private void obeyNext() {
    String line = console.readLine(PROMPT);
    interrupted = false;
    String command = line == null ? "quit" : line.isBlank() ? repeatable : line.strip();
    if (command.isEmpty()) {
      return;
    }
    String[] words = command.split("\\s+", 2);
    String operand = words.length > 1 ? words[1] : "";
    try {
      DebuggerCommand asked = DebuggerCommand.named(words[0]);
      asked.checkOperand(operand);
      obey(asked, operand);
      repeatable = asked.moves() ? command : repeatable;
    } catch (CommandError refusal) {
      say(String.valueOf(refusal.getMessage()));
    }
  }

  private void obey(DebuggerCommand asked, String operand) {
    CallFrame call = current().call();
    switch (asked) {
      case STEP -> forward(nth(count(operand), next -> true));
      case NEXT -> forward(nth(count(operand), next -> isBackIn(call, next)));
      case LINE -> forward(next -> isBackIn(call, next) && isOnAnotherLine(call, next.call()));
      case FINISH -> forward(next -> hasReturned(call, next));
      case CONTINUE -> forward(next -> false);
      case BACK -> backward(nth(count(operand), previous -> true));
      case REWIND -> backward(previous -> breakpoints.hitBy(previous) > 0);
      case BREAK ->
          say(operand.isEmpty() ? breakpoints.describe() : List.of(breakpoints.add(operand)));
      case DELETE -> breakpoints.delete(operand);
      case BACKTRACE -> say(views().backtrace());
      case STACK -> say(views().stack());
      case LOCALS -> say(views().variables(call.locals().values()));
      case GLOBALS -> say(views().variables(current().globals()));
      case PRINT -> say(views().variable(operand));
      case LIST -> say(views().listing());
      case HELP -> say(DebuggerCommand.help());
      case QUIT -> quit = true;
    }
  }

  private void forward(Predicate<Snapshot> arrived) {
    if (cursor == history.end()) {
      throw new CommandError("the program has ended; back and rewind go into it again");
    }
    goal = arrived;
  }

  private void backward(Predicate<Snapshot> arrived) {
    boolean found = false;
    while (!found && cursor > history.oldest()) {
      found = arrived.test(history.at(--cursor));
    }
    if (!found) {
      say(cursor == 0 ? "this is the start" : "only " + History.CAPACITY + " steps are kept");
    }
    stop();
  }

  private static boolean isBackIn(CallFrame call, Snapshot next) {
    return next.call().depth() <= call.depth();
  }

  /** An initialiser may be followed at once by another call from the same place. */
  private static boolean hasReturned(CallFrame call, Snapshot next) {
    return next.call().depth() < call.depth() || (next.entered() && isBackIn(call, next));
  }

  private static boolean isOnAnotherLine(CallFrame from, CallFrame to) {
    Span start = from.site().span();
    Span span = to.site().span();
    boolean sameLine = span.source().equals(start.source()) && span.line() == start.line();
    return span.isUsers() && (!sameLine || to.depth() < from.depth());
  }

  /** A test that passes only the nth time that another does. */
  private static Predicate<Snapshot> nth(long n, Predicate<Snapshot> test) {
    long[] seen = {0};
    return snapshot -> test.test(snapshot) && ++seen[0] == n;
  }

  private static long count(String operand) {
    if (!operand.isEmpty() && !operand.matches("[1-9][0-9]{0,17}")) {
      throw new CommandError("expected a number of steps, but found " + operand);
    }
    return operand.isEmpty() ? 1 : Long.parseLong(operand);
  }

  private void show(SideEffects effects) {
    if (!effects.output().isEmpty()) {
      out.print(effects.output());
      midLine = !effects.output().endsWith("\n");
    }
    if (!effects.thrown().isEmpty()) {
      say("thrown: " + effects.thrown());
    }
  }

  private void say(List<String> lines) {
    say(lines.isEmpty() ? "none" : String.join("\n", lines));
  }

  private void say(String text) {
    endLine();
    out.print(text + "\n");
  }

  private void endLine() {
    out.print(midLine ? "\n" : "");
    midLine = false;
  }
}
