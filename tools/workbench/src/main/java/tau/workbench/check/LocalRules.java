package tau.workbench.check;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Value;
import tau.jasmin.flow.Value.Kind;
import tau.source.Diagnostic;

/** An instruction may read a local only if every path has put a value of its type there. */
record LocalRules(MethodPaths paths) {

  /** Whether a load, iinc or ret finds what it needs. */
  boolean isSound(Instruction read, FrameState frame) {
    Value value = frame.locals().get(read.slot());
    return value != null && fits(value, wanted(read.opcode()));
  }

  private static String wanted(Opcode opcode) {
    return opcode == Opcode.IINC ? "I" : opcode == Opcode.RET ? "R" : opcode.pushes();
  }

  Diagnostic explain(Instruction read, int index, FrameState frame) {
    int slot = read.slot();
    Value value = frame.locals().get(slot);
    Opcode opcode = read.opcode();
    String wanted = wanted(opcode);
    if (value == null) {
      return unset(read, index, frame);
    } else if (value.kind() == Kind.UNUSABLE) {
      return spoilt(read, value);
    }
    boolean isThis = slot == 0 && !paths.method().isStatic() && value.origin() == Value.ENTRY;
    String needs = wanted.equals("R") ? "a return address" : CodePhrases.type(wanted);
    String holds = "local " + slot + " holds " + (isThis ? "`this`" : CodePhrases.value(value));
    Diagnostic fault =
        Diagnostic.error(
                read.span(), CodePhrases.code(opcode) + " needs " + needs + ", but " + holds)
            .label(paths.span(value.origin()), source(value, slot));
    if (isThis) {
      return fault.hint("the arguments start at local 1; or declare the method `static`");
    } else if (slot == 0 && wanted.equals("A") && value.origin() == Value.ENTRY) {
      return fault.hint(
          "a static method has no `this`; its first argument is read with `"
              + CodePhrases.prefix(value)
              + "load_0`");
    }
    return fault;
  }

  private static boolean fits(Value value, String wanted) {
    return switch (value.kind()) {
      case UNKNOWN -> true;
      case NULL, REFERENCE, UNCONSTRUCTED -> wanted.equals("A");
      case RETURN_ADDRESS -> wanted.equals("R");
      case INT -> wanted.equals("I");
      default -> wanted.equals(value.type());
    };
  }

  private String source(Value value, int slot) {
    if (value.origin() != Value.ENTRY) {
      return CodePhrases.value(value)
          + (paths.instruction(value.origin()) == null ? " arrives here" : " is stored here");
    }
    return "local "
        + slot
        + " is "
        + (slot == 0 && !paths.method().isStatic() ? "`this`" : "an argument");
  }

  private Diagnostic unset(Instruction read, int index, FrameState frame) {
    int slot = read.slot();
    MethodDef method = paths.method();
    Value below = slot == 0 ? null : frame.locals().get(slot - 1);
    if (below != null && below.slots() == 2) {
      String whole = "the " + below.inWords() + " in local " + (slot - 1);
      return Diagnostic.error(read.span(), "local " + slot + " is the second half of " + whole)
          .label(paths.span(below.origin()), source(below, slot - 1))
          .hint("a long or double takes two locals, so the next free one is " + (slot + 1));
    }
    Diagnostic onOnePath = unsetOnOnePath(read, index);
    if (onOnePath != null) {
      return onOnePath;
    } else if (slot == 0 && method.isStatic() && read.opcode().general() == Opcode.ALOAD) {
      return Diagnostic.error(
              read.span(), "local 0 holds nothing, because a static method has no `this`")
          .label(method.span(), "this method is static")
          .hint("remove `static`, or use static fields and methods here");
    }
    Diagnostic fault =
        Diagnostic.error(read.span(), "local " + slot + " is read before anything is stored in it");
    int arguments = method.argumentSlots();
    if (slot == arguments && method.isStatic() && arguments > 0 && !method.name().equals("main")) {
      String note = "A static method's arguments start at local 0, so here they end at local ";
      fault = fault.note(note + (arguments - 1) + ".");
    }
    return fault.hint("store a value first; locals do not start at zero");
  }

  /**
   * Walks back from the read, to the nearest place where a path that sets the slot meets one that
   * does not.
   */
  private @Nullable Diagnostic unsetOnOnePath(Instruction read, int index) {
    Deque<Integer> pending = new ArrayDeque<>(List.of(index));
    BitSet seen = new BitSet();
    while (!pending.isEmpty()) {
      int join = pending.remove();
      Value set = null;
      Integer without = null;
      for (int from : paths.predecessors(join)) {
        Value value = leaving(from, read.slot());
        set = value != null ? value : set;
        without = value == null ? (Integer) from : without;
        if (value == null && from >= 0 && !seen.get(from)) {
          seen.set(from);
          pending.add(from);
        }
      }
      if (set != null && without != null) {
        return Diagnostic.error(
                read.span(), "local " + read.slot() + " is not set on every path to here")
            .label(paths.span(set.origin()), "one path sets it here")
            .label(paths.span(without), "another comes from here without it")
            .label(paths.span(join), "they meet here")
            .hint(
                "store a first value before the paths part; the JVM does not ask which can really be taken");
      }
    }
    return null;
  }

  private @Nullable Value leaving(int index, int slot) {
    FrameState frame = index == Value.ENTRY ? null : paths.frames().after(index);
    return frame == null ? null : frame.locals().get(slot);
  }

  private Diagnostic spoilt(Instruction read, Value value) {
    int slot = read.slot();
    int origin = value.origin();
    Instruction cause = paths.instruction(origin);
    if (cause != null && cause.opcode().isStore()) {
      return Diagnostic.error(
              read.span(), "the long or double in local " + slot + " has been half overwritten")
          .label(cause.span(), "this writes local " + (slot + 1) + ", its second half")
          .hint("a long or double takes two locals, so the next free one is " + (slot + 2));
    } else if (cause != null) {
      String holds = " holds an unconstructed object, which cannot be kept across a subroutine";
      return Diagnostic.error(read.span(), "local " + slot + holds).label(cause.span(), "");
    }
    Diagnostic fault =
        Diagnostic.error(
            read.span(), "local " + slot + " holds different types on different paths to here");
    Set<Integer> shown = new HashSet<>();
    for (int from : paths.predecessors(origin)) {
      Value each = leaving(from, slot);
      if (each != null
          && each.kind() != Kind.UNUSABLE
          && shown.size() < 4
          && shown.add(each.origin())) {
        fault = fault.label(paths.span(each.origin()), source(each, slot));
      }
    }
    return fault
        .label(paths.span(origin), "the paths meet here")
        .hint("give each variable a local of its own, and store one type in it");
  }
}
