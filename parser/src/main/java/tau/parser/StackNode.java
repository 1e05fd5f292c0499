package tau.parser;

import java.util.Objects;
import java_cup.runtime.Symbol;
import org.jspecify.annotations.Nullable;
import tau.lexer.TokenKind;

/**
 * The top of the parser's stack. Pushing leaves the old stack as it was, so one stack can be tried
 * with many tokens: that is how errors are explained and repaired.
 */
final class StackNode extends Symbol {
  final int state;

  /** The terminal that was shifted, or null for a phrase that was reduced. */
  final @Nullable TokenKind kind;

  /** The number of that token, or of the rule that made that phrase. */
  final int origin;

  final @Nullable StackNode below;
  final int height;

  /** How deep the syntax tree of the phrase is. */
  int depth;

  StackNode(int state, @Nullable TokenKind kind, int origin, @Nullable StackNode below) {
    super(0, 0, 0, null);
    this.state = state;
    this.kind = kind;
    this.origin = origin;
    this.below = below;
    this.height = below == null ? 0 : below.height + 1;
  }

  /** The stack without its top {@code count} symbols. */
  StackNode pop(int count) {
    StackNode rest = this;
    for (int i = 0; i < count; i++) {
      rest = Objects.requireNonNull(rest.below);
    }
    return rest;
  }
}
