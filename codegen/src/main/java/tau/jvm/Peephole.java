package tau.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.util.Lists;

/** Shortens the paths through a method's jumps, looking at a few instructions at a time. */
public final class Peephole {
  /** A longer chain of gotos is probably a loop of them. */
  private static final int MAX_HOPS = 16;

  private final List<Statement> code = new ArrayList<>();
  private final Map<String, Integer> labels;

  /** Each label gets its own {@code .line}, since the code before it may turn out to be dead. */
  private Peephole(MethodDef method) {
    Statement line = null;
    for (Statement statement : method.code().statements()) {
      code.add(statement);
      line = statement instanceof Statement.Line ? statement : line;
      if (statement instanceof Statement.Label && line != null) {
        code.add(line);
      }
    }
    labels = method.code().with(code).labels();
  }

  public static List<ClassDef> run(List<ClassDef> classes) {
    return Lists.map(
        classes, type -> type.with(Lists.map(type.methods(), each -> improve(type.name(), each))));
  }

  /** A method that may need {@code goto_w} is left alone, since a changed jump might grow. */
  private static MethodDef improve(String owner, MethodDef method) {
    Peephole pass = new Peephole(method);
    return Capacity.codeBytes(method) <= Short.MAX_VALUE && pass.improve()
        ? Finisher.finish(owner, method.with(method.code().with(pass.code)))
        : method;
  }

  private boolean improve() {
    boolean changed = false;
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof Instruction jump
          && (jump.opcode() == Opcode.GOTO || jump.opcode().isConditional())) {
        changed |= branchOverGoto(i, jump) || gotoReturn(i, jump) || jumpToGoto(i, jump);
      }
    }
    return changed;
  }

  /** {@code ifeq A; goto B; A:} becomes {@code ifne B; goto A; A:}, whose goto is idle. */
  private boolean branchOverGoto(int place, Instruction branch) {
    int next = skip(place + 1, false);
    Instruction jump = instructionAt(next);
    if (!branch.opcode().isConditional()
        || jump == null
        || jump.opcode() != Opcode.GOTO
        || skip(next + 1, true) != destination(branch)) {
      return false;
    }
    code.set(place, new Instruction(branch.opcode().negated(), jump.operand(), branch.span()));
    code.set(next, jump.withTargets(branch.targets()));
    return true;
  }

  /** A goto that leads to a return becomes that return. */
  private boolean gotoReturn(int place, Instruction jump) {
    Instruction end = instructionAt(destination(last(jump)));
    if (jump.opcode() != Opcode.GOTO
        || end == null
        || !end.opcode().isReturn()
        || destination(jump) == skip(place + 1, true)) {
      return false;
    }
    code.set(place, new Instruction(end.opcode(), jump.span()));
    return true;
  }

  /** A jump to a goto goes straight to where that one does. */
  private boolean jumpToGoto(int place, Instruction jump) {
    Instruction last = last(jump);
    if (last.targets().equals(jump.targets()) || destination(jump) == skip(place + 1, true)) {
      return false;
    }
    code.set(place, jump.withTargets(last.targets()));
    return true;
  }

  /** The last of the chain of gotos that a jump starts. */
  private Instruction last(Instruction jump) {
    Instruction last = jump;
    for (int hops = 0; hops < MAX_HOPS; hops++) {
      Instruction next = instructionAt(destination(last));
      if (next == null || next.opcode() != Opcode.GOTO) {
        break;
      }
      last = next;
    }
    return last;
  }

  private int destination(Instruction jump) {
    return skip(Objects.requireNonNull(labels.get(jump.targets().get(0))), true);
  }

  /** The place of the next instruction, or of a label that comes first if those are not skipped. */
  private int skip(int from, boolean overLabels) {
    int place = from;
    while (place < code.size()
        && !(code.get(place) instanceof Instruction)
        && (overLabels || !(code.get(place) instanceof Statement.Label))) {
      place++;
    }
    return place;
  }

  private @Nullable Instruction instructionAt(int place) {
    return place < code.size() && code.get(place) instanceof Instruction found ? found : null;
  }
}
