package tau.grammar.rules;

import java.util.BitSet;
import java.util.List;

/** Nullable, FIRST and FOLLOW, each the least fixed point of the textbook's equations. */
public final class FirstFollow {
  private final BitSet nullable = new BitSet();
  private final BitSet[] first;
  private final BitSet[] follow;

  FirstFollow(ContextFreeGrammar grammar) {
    first = new BitSet[grammar.symbols().size()];
    follow = new BitSet[first.length];
    for (GrammarSymbol symbol : grammar.symbols()) {
      first[symbol.index()] = new BitSet();
      first[symbol.index()].set(symbol.index(), symbol.isTerminal());
      follow[symbol.index()] = new BitSet();
    }
    Fixpoint.iterate(grammar.productions(), this::addFirst);
    // A rule that no derivation reaches puts nothing after anything.
    BitSet reachable = grammar.reachable(List.of(GrammarSymbol.START));
    Fixpoint.iterate(grammar.productions(), r -> reachable.get(r.lhs().index()) && addFollow(r));
  }

  private boolean addFirst(Production rule) {
    boolean becomesNullable = !isNullable(rule.lhs()) && isNullable(rule.rhs());
    if (becomesNullable) {
      nullable.set(rule.lhs().index());
    }
    return Fixpoint.addAll(first(rule.lhs()), first(rule.rhs())) || becomesNullable;
  }

  private boolean addFollow(Production rule) {
    boolean changed = false;
    BitSet next = (BitSet) follow(rule.lhs()).clone();
    for (int i = rule.length() - 1; i >= 0; i--) {
      GrammarSymbol symbol = rule.rhs().get(i);
      changed |= Fixpoint.addAll(follow(symbol), next);
      if (!isNullable(symbol)) {
        next.clear();
      }
      next.or(first(symbol));
    }
    return changed;
  }

  public boolean isNullable(GrammarSymbol symbol) {
    return nullable.get(symbol.index());
  }

  public boolean isNullable(List<GrammarSymbol> symbols) {
    for (GrammarSymbol symbol : symbols) {
      if (!isNullable(symbol)) {
        return false;
      }
    }
    return true;
  }

  public BitSet first(GrammarSymbol symbol) {
    return first[symbol.index()];
  }

  public BitSet first(List<GrammarSymbol> symbols) {
    BitSet set = new BitSet();
    for (GrammarSymbol symbol : symbols) {
      set.or(first(symbol));
      if (!isNullable(symbol)) {
        break;
      }
    }
    return set;
  }

  public BitSet follow(GrammarSymbol symbol) {
    return follow[symbol.index()];
  }
}
