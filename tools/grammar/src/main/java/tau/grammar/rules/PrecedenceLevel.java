package tau.grammar.rules;

import java.util.List;
import tau.source.Span;
import tau.util.Lists;

/**
 * One {@code precedence} line.
 *
 * @param associativity "left", "right" or "nonassoc"
 * @param span up to and with its semicolon; {@link Span#NONE} for a line that a repair adds
 */
public record PrecedenceLevel(String associativity, List<GrammarSymbol> terminals, Span span) {
  @Override
  public String toString() {
    return "precedence " + associativity + " " + Lists.join(", ", terminals, String::valueOf) + ";";
  }
}
