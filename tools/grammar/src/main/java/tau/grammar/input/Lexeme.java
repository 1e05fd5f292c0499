package tau.grammar.input;

import org.jspecify.annotations.Nullable;
import tau.grammar.flex.LexRule;
import tau.source.Span;

/** A piece of the input, with the rule that matched it. */
public record Lexeme(Span span, LexRule rule) {
  /** Null for text that the lexer skips. */
  public @Nullable String terminal() {
    return rule.action().terminal();
  }
}
