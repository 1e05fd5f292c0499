package tau.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * One occurrence of a name or an operator.
 *
 * @param meaning null until name resolution, and always for built-in operators and for types
 */
public record Name(Span span, String text, @Nullable Symbol meaning) {
  public Name(Span span, String text) {
    this(span, text, null);
  }

  /** What a resolved name stands for. */
  public Symbol symbol() {
    return Objects.requireNonNull(meaning);
  }

  public Name meaning(Symbol symbol) {
    return new Name(span, text, symbol);
  }
}
