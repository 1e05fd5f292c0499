package tau.grammar.example;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.util.Lists;

/**
 * A parse tree that leaves out what has no bearing on the conflict.
 *
 * @param rule null for a terminal, and for a phrase of which only the tokens are kept
 */
public record Derivation(
    GrammarSymbol symbol, @Nullable Production rule, List<Derivation> children) {
  /** Any phrase of the symbol that has these tokens. */
  static Derivation phrase(GrammarSymbol symbol, List<GrammarSymbol> tokens) {
    List<Derivation> leaves = Lists.map(tokens, token -> new Derivation(token, null, List.of()));
    return new Derivation(symbol, null, symbol.isTerminal() ? List.of() : leaves);
  }

  /** The text. It holds a nonterminal only where that has no text, or only a very long one. */
  public List<GrammarSymbol> tokens() {
    if (symbol.isTerminal()) {
      return List.of(symbol);
    }
    return Lists.flatMap(children, child -> rule == null ? List.of(child.symbol) : child.tokens());
  }

  /** The symbols to which no rule is applied, from the left. */
  public List<GrammarSymbol> frontier() {
    return rule == null ? List.of(symbol) : Lists.flatMap(children, Derivation::frontier);
  }

  /** The rules applied, from the root down. */
  public List<Production> rules() {
    return rule == null
        ? List.of()
        : Lists.concat(List.of(rule), Lists.flatMap(children, Derivation::rules));
  }
}
