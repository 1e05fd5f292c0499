package tau.workbench.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.Value;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.read.TextEdits;

/**
 * Judges a method by its frames, as the JVM's verifier does (section 4.10.2). After a fault the
 * stack is unreliable, so nothing more is reported on its paths until the stack is empty again.
 */
final class Verifier {
  private final CheckContext context;
  private final MethodDef method;
  private final MethodPaths paths;
  private final Frames frames;
  private final Repairs repairs;
  private final BitSet faulty = new BitSet();
  private final BitSet unreliable = new BitSet();
  private final BitSet slotsReported = new BitSet();

  private Verifier(CheckContext context, MethodDef method) {
    this.context = context;
    this.method = method;
    this.paths = new MethodPaths(context, method);
    this.frames = paths.frames();
    this.repairs = new Repairs(context, paths);
  }

  static void check(CheckContext context, MethodDef method) {
    Verifier verifier = new Verifier(context, method);
    verifier.checkStatements();
    verifier.checkStackLimit();
    verifier.checkEnd();
    SubroutineRules.check(context, verifier.paths);
  }

  private void checkStatements() {
    Map<Integer, List<Frames.Clash>> clashes = new HashMap<>();
    for (Frames.Clash clash : frames.clashes()) {
      int last = Math.max(clash.join(), clash.second().from());
      clashes.computeIfAbsent(last, key -> new ArrayList<>()).add(clash);
    }
    LocalRules locals = new LocalRules(paths);
    StackRules stack = new StackRules(context, paths);
    for (int i = 0; i < paths.size() && !context.hasEnough(); i++) {
      FrameState frame = frames.before(i);
      Instruction instruction = paths.instruction(i);
      if (instruction != null && context.explained().get(instruction.span().start())) {
        markFaulty(i);
      } else if (frame != null && instruction != null && instruction.readsLocal()) {
        checkRead(locals, instruction, i, frame);
      } else if (frame != null && instruction != null) {
        report(stack.check(instruction, i, frame), i, frame);
      }
      clashes.getOrDefault(i, List.of()).forEach(this::reportClash);
    }
  }

  private void checkRead(LocalRules rules, Instruction read, int index, FrameState frame) {
    Value value = frame.locals().get(read.slot());
    boolean known =
        slotsReported.get(read.slot())
            || (value != null && value.origin() >= 0 && faulty.get(value.origin()));
    if (rules.isSound(read, frame)) {
      return;
    } else if (!known) {
      slotsReported.set(read.slot());
      Diagnostic fault = rules.explain(read, index, frame);
      fault = fault.notes().isEmpty() ? repairs.offer(fault, index) : fault;
      context.report(
          fault.notes().isEmpty() && read.opcode().isLoad()
              ? fault.hint("check the number of the local, and what is stored in it")
              : fault);
    }
    markFaulty(index);
  }

  private void report(@Nullable Diagnostic fault, int index, FrameState frame) {
    if (fault != null && !unreliable.get(index)) {
      Diagnostic shown = paths.withStack(fault, frame.stack());
      context.report(fault.isError() ? repairs.offer(shown, index) : shown);
    }
    if (fault != null && fault.isError()) {
      markFaulty(index);
    }
  }

  private void markFaulty(int start) {
    faulty.set(start);
    unreliable.set(start);
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      int index = pending.remove();
      List<Integer> next = new ArrayList<>(frames.flow().jumps(index));
      if (frames.flow().continues(index) && index + 1 < paths.size()) {
        next.add(index + 1);
      }
      for (int each : next) {
        FrameState frame = frames.before(each);
        if (frame != null
            && (frame.stack().size() > 0 || index == start)
            && !unreliable.get(each)) {
          unreliable.set(each);
          pending.add(each);
        }
      }
    }
  }

  private void reportClash(Frames.Clash clash) {
    List<Integer> sources = List.of(clash.first().from(), clash.second().from());
    if (!Lists.any(sources, from -> from >= 0 && unreliable.get(from))) {
      context.report(Joins.explain(clash, paths));
    }
    markFaulty(clash.join());
  }

  private void checkStackLimit() {
    Limit limit = method.code().stack();
    for (int i = 0; i < paths.size(); i++) {
      FrameState frame = frames.after(i);
      if (frame != null
          && frame.stack().slots() > limit.slots()
          && paths.instruction(i) != null
          && !unreliable.get(i)) {
        context.report(LimitRules.overflow(context, paths, i));
        return;
      }
    }
  }

  /** A jump to a label at the very end has been reported as such. */
  private void checkEnd() {
    int last = paths.size() - 1;
    while (last >= 0 && paths.instruction(last) == null) {
      if (!frames.flow().continues(last--)) {
        return;
      }
    }
    if (last < 0 || frames.before(last) == null || frames.before(last + 1) == null) {
      return;
    }
    Opcode opcode = requireNonNull(paths.instruction(last)).opcode();
    if (!opcode.continues() || opcode.isJsr() || jumpsPast(last)) {
      return;
    }
    String message = "the code runs off the end of the method after this instruction";
    Span end = method.code().end();
    Diagnostic fault =
        Diagnostic.error(paths.span(last), message).label(end, "Jasmin adds no return here");
    String result = method.result();
    if (result.equals("V")) {
      fault = fault.hint("add `return`");
      context.report(
          end.text().startsWith(".end")
              ? fault.fix(TextEdits.lineAfter(paths.span(last), "return"))
              : fault);
    } else {
      String with = ", with `" + CodePhrases.prefix(result) + "return`";
      context.report(
          fault.hint("every path must end by returning " + CodePhrases.type(result) + with));
    }
  }

  private boolean jumpsPast(int last) {
    return IntStream.rangeClosed(0, last)
        .anyMatch(i -> Lists.any(paths.flow().jumps(i), target -> target > last));
  }
}
