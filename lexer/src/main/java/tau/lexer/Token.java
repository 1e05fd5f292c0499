package tau.lexer;

import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * One word of a program.
 *
 * @param value what a literal stands for, or the text of a name
 */
public record Token(TokenKind kind, Span span, @Nullable Object value) {
  public String text() {
    if (kind == TokenKind.NAME && value instanceof String name) {
      return name;
    }
    return kind.spelling().isEmpty() ? span.text() : kind.spelling();
  }
}
