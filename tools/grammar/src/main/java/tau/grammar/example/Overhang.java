package tau.grammar.example;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.util.Lists;

/**
 * Two derivations share the parser's stack, but one may reach further down it than the other. These
 * are the symbols that only that one has taken in.
 *
 * @param side 0 or 1: whose they are
 */
record Overhang(int side, List<GrammarSymbol> symbols) {
  static final Overhang NONE = new Overhang(0, List.of());

  boolean isEmpty() {
    return symbols.isEmpty();
  }

  /** Whether the side {@code other} has yet to take in the symbols. */
  boolean isAheadOf(int other) {
    return !isEmpty() && other != side;
  }

  /** After one side takes in more of the stack; null if the stack does not hold those symbols. */
  @Nullable Overhang after(int taker, List<GrammarSymbol> taken) {
    if (taken.isEmpty()) {
      return this;
    }
    if (!isAheadOf(taker)) {
      return new Overhang(taker, Lists.concat(taken, symbols));
    }
    int mine = symbols.size();
    int theirs = taken.size();
    while (mine > 0 && theirs > 0) {
      if (!symbols.get(--mine).equals(taken.get(--theirs))) {
        return null;
      }
    }
    if (mine > 0) {
      return new Overhang(side, symbols.subList(0, mine));
    }
    return theirs > 0 ? new Overhang(taker, taken.subList(0, theirs)) : NONE;
  }

  /** Those of the symbols taken in that lie deeper than all that was known of the stack. */
  List<GrammarSymbol> unseen(int taker, List<GrammarSymbol> taken) {
    return isAheadOf(taker) ? taken.subList(0, Math.max(0, taken.size() - symbols.size())) : taken;
  }

  GrammarSymbol top() {
    return Lists.last(symbols);
  }
}
