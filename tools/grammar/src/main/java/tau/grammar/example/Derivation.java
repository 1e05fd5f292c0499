package tau.grammar.example;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;

/**
 * A parse tree that leaves out what has no bearing on the conflict.
 *
 * @param rule null for a terminal, and for a phrase of which only the tokens are kept
 */
public record Derivation(
    GrammarSymbol symbol, @Nullable Production rule, List<Derivation> children) {
  /** Any phrase of the symbol that has these tokens. */
  static Derivation phrase(GrammarSymbol symbol, List<GrammarSymbol> tokens) {
    List<Derivation> leaves = new ArrayList<>();
    if (!symbol.isTerminal()) {
      tokens.forEach(token -> leaves.add(new Derivation(token, null, List.of())));
    }
    return new Derivation(symbol, null, leaves);
  }

  /** The text. It holds a nonterminal only where that has no text, or only a very long one. */
  public List<GrammarSymbol> tokens() {
    if (symbol.isTerminal()) {
      return List.of(symbol);
    }
    List<GrammarSymbol> tokens = new ArrayList<>();
    for (Derivation child : children) {
      tokens.addAll(rule == null ? List.of(child.symbol) : child.tokens());
    }
    return tokens;
  }

  /** The symbols to which no rule is applied, from the left. */
  public List<GrammarSymbol> frontier() {
    return rule == null
        ? List.of(symbol)
        : children.stream().flatMap(child -> child.frontier().stream()).toList();
  }

  /** The rules applied, from the root down. */
  public List<Production> rules() {
    List<Production> rules = new ArrayList<>();
    if (rule != null) {
      rules.add(rule);
      children.forEach(child -> rules.addAll(child.rules()));
    }
    return rules;
  }
}
