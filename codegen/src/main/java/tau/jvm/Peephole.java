package tau.jvm;

import static tau.jvm.JvmTypes.BUFFER;
import static tau.jvm.JvmTypes.RUNTIME;

import java.util.ArrayList;
import java.util.BitSet;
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
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;

/** Improves a method's code, looking at a few instructions at a time. */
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
    List<ClassDef> improved = new ArrayList<>();
    for (ClassDef type : classes) {
      improved.add(improve(type));
    }
    return improved;
  }

  private static ClassDef improve(ClassDef type) {
    List<MethodDef> methods = new ArrayList<>();
    boolean changed = false;
    for (MethodDef method : type.methods()) {
      Peephole pass = new Peephole(method);
      if (pass.improve()) {
        methods.add(Finisher.finish(type.name(), method.with(method.code().with(pass.code))));
        changed = true;
      } else {
        methods.add(method);
      }
    }
    // A few of these changes lengthen the code, which may be at one of the JVM's limits.
    ClassDef better = type.with(methods);
    return changed && Capacity.excesses(better).isEmpty() ? better : type;
  }

  private boolean improve() {
    boolean changed = false;
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof Instruction jump
          && (jump.opcode() == Opcode.GOTO || jump.opcode().isConditional())) {
        changed |= branchOverGoto(i, jump) || gotoReturn(i, jump) || jumpToGoto(i, jump);
      }
    }
    changed |= appendNumbers();
    changed |= convertByArithmetic();
    return chainAppends() || changed;
  }

  /** {@link tau.Runtime#toDouble(int)} says why a call, which HotSpot inlines, is the quicker. */
  private boolean convertByArithmetic() {
    boolean changed = false;
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i) instanceof Instruction convert
          && (convert.opcode() == Opcode.I2D || convert.opcode() == Opcode.L2D)) {
        String descriptor = convert.opcode() == Opcode.I2D ? "(I)D" : "(J)D";
        Operand call = new Operand.Member(RUNTIME, "toDouble", descriptor);
        code.set(i, new Instruction(Opcode.INVOKESTATIC, call, convert.span()));
        changed = true;
      }
    }
    return changed;
  }

  /** A buffer can take an Int, a Long or a Char as it is, with no String made for it. */
  private boolean appendNumbers() {
    boolean changed = false;
    for (int i = code.size() - 1; i >= 0; i--) {
      if (code.get(i) instanceof Instruction show
          && calls(show, RUNTIME, "show")
          && "IJC".indexOf(show.member().descriptor().charAt(1)) >= 0
          && calls(instructionAt(skip(i + 1, false)), BUFFER, "append")) {
        String descriptor = show.member().descriptor().substring(0, 3) + "L" + BUFFER + ";";
        Operand append = new Operand.Member(BUFFER, "append", descriptor);
        code.set(skip(i + 1, false), new Instruction(Opcode.INVOKEVIRTUAL, append, show.span()));
        code.remove(i);
        changed = true;
      }
    }
    return changed;
  }

  private static boolean calls(@Nullable Instruction call, String owner, String name) {
    return call != null
        && call.opcode().isCall()
        && call.member().owner().equals(owner)
        && call.member().name().equals(name);
  }

  /**
   * An append gives back its buffer, so {@code aload 1; x; append; pop; aload 1} needs neither of
   * its last two. HotSpot knows a run of appends only in that form.
   */
  private boolean chainAppends() {
    List<Integer> places = new ArrayList<>();
    for (int i = skip(0, false); i < code.size(); i = skip(i + 1, false)) {
      places.add(i);
    }
    BitSet idle = new BitSet();
    for (int i = 0; i + 4 < places.size(); i++) {
      if (calls(instructionAt(places.get(i + 2)), BUFFER, "append")
          && code.get(places.get(i)) instanceof Instruction buffer
          && buffer.opcode().isLoad()
          && code.get(places.get(i + 1)) instanceof Instruction text
          && text.takes().isEmpty()
          && code.get(places.get(i + 4)) instanceof Instruction again
          && again.opcode().isLoad()
          && again.slot() == buffer.slot()) {
        idle.set(places.get(i + 3));
        idle.set(places.get(i + 4));
      }
    }
    for (int i = idle.length() - 1; i >= 0; i = idle.previousSetBit(i - 1)) {
      code.remove(i);
    }
    return !idle.isEmpty();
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
