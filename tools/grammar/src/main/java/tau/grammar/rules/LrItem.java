package tau.grammar.rules;

import java.util.List;

/** A rule with a dot in it: the symbols before the dot are on the parser's stack. */
public record LrItem(Production rule, int dot) {
  public boolean isComplete() {
    return dot == rule.length();
  }

  public List<GrammarSymbol> before() {
    return rule.rhs().subList(0, dot);
  }

  public List<GrammarSymbol> after() {
    return rule.rhs().subList(dot, rule.length());
  }

  /** The symbol after the dot of an item that is not complete. */
  public GrammarSymbol next() {
    return rule.rhs().get(dot);
  }

  public LrItem advanced() {
    return new LrItem(rule, dot + 1);
  }
}
