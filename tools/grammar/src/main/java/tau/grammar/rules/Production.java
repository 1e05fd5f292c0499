package tau.grammar.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Span;
import tau.util.Lists;

/**
 * One alternative of a nonterminal. Two alike are still two, so they are compared by identity.
 *
 * @param label its name in BNFC's notation, or ""
 * @param prec the terminal after {@code %prec}
 */
public record Production(
    GrammarSymbol lhs,
    List<GrammarSymbol> rhs,
    Span span,
    String label,
    @Nullable GrammarSymbol prec) {
  public Production {
    rhs = List.copyOf(rhs);
  }

  /** The added rule {@code $START ::= start EOF}. */
  public static Production accepting(GrammarSymbol start) {
    List<GrammarSymbol> rhs = List.of(start, GrammarSymbol.EOF);
    return new Production(GrammarSymbol.START, rhs, Span.NONE, "", null);
  }

  /** This rule as a repair would rewrite it. */
  public Production rewritten(GrammarSymbol left, List<GrammarSymbol> right) {
    return new Production(left, right, span, label, prec);
  }

  public int length() {
    return rhs.size();
  }

  public boolean startsWith(GrammarSymbol symbol) {
    return !rhs.isEmpty() && rhs.get(0).equals(symbol);
  }

  public boolean endsWith(GrammarSymbol symbol) {
    return !rhs.isEmpty() && last().equals(symbol);
  }

  public GrammarSymbol last() {
    return Lists.last(rhs);
  }

  /** Whether the right side is one nonterminal. */
  public boolean isUnit() {
    return rhs.size() == 1 && !last().isTerminal();
  }

  /** The terminal whose precedence the rule has: that of {@code %prec}, or else its last. */
  public @Nullable GrammarSymbol precedenceTerminal() {
    GrammarSymbol terminal = prec;
    for (int i = rhs.size() - 1; i >= 0 && terminal == null; i--) {
      terminal = rhs.get(i).isTerminal() ? rhs.get(i) : null;
    }
    return terminal;
  }

  @Override
  public String toString() {
    return lhs + " ::= " + (rhs.isEmpty() ? "ε" : Lists.join(" ", rhs, String::valueOf));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}
