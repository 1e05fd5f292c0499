package tau.jasmin.code;

import org.jspecify.annotations.Nullable;
import tau.source.Span;

/** One line of a method's body. */
public sealed interface Statement
    permits Instruction,
        Statement.Label,
        Statement.Comment,
        Statement.Line,
        Statement.SlotName,
        Statement.Gap {
  /** What to call the value on top of the stack after this statement, if it has been described. */
  default @Nullable String description() {
    return null;
  }

  record Label(String name, Span span, @Nullable String description) implements Statement {}

  record Comment(String text) implements Statement {}

  /** {@code .line}. */
  record Line(int number, Span span) implements Statement {
    public Line(int number) {
      this(number, Span.NONE);
    }
  }

  /** From here on a slot holds this variable. It shows only in comments. */
  record SlotName(int slot, String name) implements Statement {}

  /** An instruction that could not be read, past which nothing is known. */
  record Gap() implements Statement {}
}
