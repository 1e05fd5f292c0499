package tau.jasmin.build;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.Code;
import tau.jasmin.code.Code.Limit;
import tau.jasmin.code.CodeLayout;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.code.Statement.Label;
import tau.jasmin.code.Statement.Line;
import tau.jasmin.flow.Flow;
import tau.jasmin.flow.Frames;

/**
 * Makes generated code ready to print: drops what is idle, widens long jumps, sets the limits. The
 * code has no {@code .catch} or {@code .var}.
 */
public final class Finisher {
  private Finisher() {}

  public static MethodDef finish(String owner, MethodDef method) {
    Code code = withoutIdleMarks(withoutIdleGotos(withoutDeadCode(method.code())));
    int size = CodeLayout.longest(code.statements()).size();
    if (size > Capacity.CODE_BYTES) {
      return method.with(code);
    }
    MethodDef tidy = method.with(size > Short.MAX_VALUE ? withLongJumps(code) : code);
    Limit stack = new Limit(Frames.of(owner, tidy).maxStack(), method.span());
    Limit locals = new Limit(localsNeeded(tidy), method.span());
    return tidy.with(tidy.code().withLimits(stack, locals));
  }

  /** The exact {@code .limit locals}. */
  public static int localsNeeded(MethodDef method) {
    int slots = method.argumentSlots();
    for (Statement statement : method.code().statements()) {
      if (statement instanceof Instruction instruction) {
        slots = Math.max(slots, instruction.slotsNeeded());
      }
    }
    return slots;
  }

  /**
   * Comments and lines go with the instruction after them; labels wait for {@link
   * #withoutIdleMarks}.
   */
  private static Code withoutDeadCode(Code code) {
    Flow flow = new Flow(code);
    BitSet live = flow.reachableFrom(0);
    List<Statement> kept = new ArrayList<>();
    boolean nextIsLive = false;
    for (int i = code.statements().size() - 1; i >= 0; i--) {
      Statement statement = code.statements().get(i);
      nextIsLive = statement instanceof Instruction ? live.get(i) : nextIsLive;
      if (nextIsLive || statement instanceof Label) {
        kept.add(statement);
      }
    }
    Collections.reverse(kept);
    return code.with(kept);
  }

  /** Drops each goto to the very next instruction. */
  private static Code withoutIdleGotos(Code code) {
    List<Statement> kept = new ArrayList<>();
    Set<String> labelsAhead = new HashSet<>();
    for (int i = code.statements().size() - 1; i >= 0; i--) {
      Statement statement = code.statements().get(i);
      if (statement instanceof Label label) {
        labelsAhead.add(label.name());
      } else if (statement instanceof Instruction instruction && !labelsAhead.isEmpty()) {
        if (instruction.opcode().isGoto() && labelsAhead.containsAll(instruction.targets())) {
          continue;
        }
        labelsAhead = new HashSet<>();
      }
      kept.add(statement);
    }
    Collections.reverse(kept);
    return code.with(kept);
  }

  /** Drops each label that nothing names, and each {@code .line} that changes nothing. */
  private static Code withoutIdleMarks(Code code) {
    Set<String> used = new HashSet<>();
    List<Statement> statements = code.statements();
    BitSet lines = new BitSet();
    int current = -1;
    int latest = -1;
    for (int i = 0; i < statements.size(); i++) {
      if (statements.get(i) instanceof Line) {
        latest = i;
      } else if (statements.get(i) instanceof Instruction instruction) {
        used.addAll(instruction.targets());
        if (latest >= 0
            && statements.get(latest) instanceof Line line
            && line.number() != current) {
          lines.set(latest);
          current = line.number();
        }
      }
    }
    List<Statement> kept = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      if (statement instanceof Label label
          ? used.contains(label.name())
          : !(statement instanceof Line) || lines.get(i)) {
        kept.add(statement);
      }
    }
    return code.with(kept);
  }

  /**
   * {@code ifeq Far} becomes {@code ifne Near; goto_w Far; Near:}, which may put others out of
   * reach.
   */
  public static Code withLongJumps(Code code) {
    Flow flow = new Flow(code);
    CodeLayout layout = CodeLayout.longest(code.statements());
    List<Statement> result = new ArrayList<>();
    boolean changed = false;
    int number = 0;
    for (int i = 0; i < code.statements().size(); i++) {
      if (!(code.statements().get(i) instanceof Instruction jump)
          || !(jump.opcode() == Opcode.GOTO || jump.opcode().isConditional())
          || layout.reaches(i, flow.jumps(i).get(0))) {
        result.add(code.statements().get(i));
        continue;
      }
      changed = true;
      Instruction far = new Instruction(Opcode.GOTO_W, jump.operand(), jump.span());
      if (jump.opcode() == Opcode.GOTO) {
        result.add(far);
        continue;
      }
      do {
        number++;
      } while (flow.at("Near" + number) >= 0);
      Operand near = new Operand.Target("Near" + number);
      result.add(new Instruction(jump.opcode().negated(), near, jump.span()));
      result.add(far);
      result.add(new Label("Near" + number, jump.span(), null));
    }
    return changed ? withLongJumps(code.with(result)) : code;
  }
}
