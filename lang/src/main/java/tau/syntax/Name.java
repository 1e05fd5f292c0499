package tau.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * One occurrence of a name or an operator.
 *
 * @param text empty for a name that is missing from the source, which the parser has put in
 * @param meaning null until name resolution, for a name that is not defined, and for an operator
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
