package tau.vm;

import org.jspecify.annotations.Nullable;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.flow.FrameState;
import tau.jasmin.print.Syntax;
import tau.source.Span;
import tau.workbench.link.Reassembler;

/** One instruction in its place in the program. */
public final class Site {
  final VmMethod method;

  /** The types on the stack and in the locals before it. */
  final FrameState frame;

  long executed;

  private final int index;
  private final int line;
  private final Instruction instruction;
  private @Nullable String text;

  Site(VmMethod method, int index, int line, FrameState frame) {
    this.method = method;
    this.index = index;
    this.line = line;
    this.frame = frame;
    this.instruction = (Instruction) method.def.code().statements().get(index);
  }

  public ClassDef owner() {
    return method.owner.def;
  }

  public MethodDef method() {
    return method.def;
  }

  /** Its index among the statements of its method. */
  public int index() {
    return index;
  }

  public Instruction instruction() {
    return instruction;
  }

  /** The instruction as Jasmin spells it. A trace asks for this at every step. */
  public String text() {
    text = text == null ? Syntax.of(instruction) : text;
    return text;
  }

  /** The number of the {@code .line} above it, or -1. */
  public int line() {
    return line;
  }

  /** Where the user wrote it. A method that the compiler made up has no lines, and no place. */
  public Span span() {
    return isFromJasmin() || line > 0 ? instruction.span() : Span.NONE;
  }

  /** Whether it was read from a Jasmin file, rather than compiled in memory. */
  public boolean isFromJasmin() {
    return instruction.span().source().name().endsWith(".j");
  }

  /** Its place in its Jasmin file, or else by {@code .source} and {@code .line}. */
  StackTraceElement traceElement() {
    Span span = instruction.span();
    String file = isFromJasmin() ? Reassembler.sourceName(span.source()) : owner().sourceFile();
    return new StackTraceElement(
        owner().name().replace('/', '.'),
        method().name(),
        file.isEmpty() ? null : file,
        isFromJasmin() ? span.line() : line);
  }
}
