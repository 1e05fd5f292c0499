package tau.jasmin.print;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.LocalNames;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Operand;
import tau.jasmin.code.Statement;
import tau.jasmin.flow.FrameState;
import tau.jasmin.flow.Frames;
import tau.jasmin.flow.Value;

/** Names the values on the stack throughout a method: {@code [x, x - 1]}. */
public final class SymbolicStack {
  private static final int MAX_VALUES = 6;
  private static final int MAX_NAME = 40;

  private final List<Statement> statements;
  private final Frames frames;
  private final LocalNames locals;

  public SymbolicStack(String owner, MethodDef method) {
    this.statements = method.code().statements();
    this.frames = Frames.of(owner, method);
    this.locals = new LocalNames(method);
  }

  public Frames frames() {
    return frames;
  }

  public LocalNames locals() {
    return locals;
  }

  /** The stack after a statement, without the bottom of a deep one; empty if it never runs. */
  public String after(int index) {
    FrameState frame = frames.after(index);
    return frame == null ? "" : frame.stack().show(MAX_VALUES, this::name);
  }

  /** A value's description, or else its constant, variable or static field, or else its type. */
  public String name(Value value) {
    String name = value.origin() == Value.ENTRY ? null : nameAt(value.origin());
    return Syntax.oneLine(name == null ? value.inWords() : name, MAX_NAME);
  }

  private @Nullable String nameAt(int origin) {
    Statement statement = statements.get(origin);
    if (statement.description() != null || !(statement instanceof Instruction instruction)) {
      return statement.description();
    } else if (instruction.opcode().isLoad()) {
      return locals.at(instruction.slot(), origin);
    } else if (instruction.opcode() == Opcode.GETSTATIC) {
      return instruction.member().name();
    }
    if (!(instruction.operand() instanceof Operand.Constant constant)) {
      return null;
    }
    return constant.value() instanceof String text
        ? Syntax.constant(text.substring(0, Math.min(text.length(), MAX_NAME)))
        : constant.value().toString();
  }
}
