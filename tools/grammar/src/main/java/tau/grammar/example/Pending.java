package tau.grammar.example;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;

/** The symbols that a derivation has yet to give a text. Equal lists are one object. */
final class Pending {
  /** An empty phrase weighs a little, or a search could add them for ever at no cost. */
  private static final int LEAST_WEIGHT = 2;

  private final @Nullable GrammarSymbol head;
  private final @Nullable Pending rest;
  private @Nullable IdentityHashMap<GrammarSymbol, Pending> longer;
  final BitSet first;
  final boolean nullable;
  final int weight;

  /** The empty list. */
  Pending() {
    head = null;
    rest = null;
    first = new BitSet();
    nullable = true;
    weight = 0;
  }

  private Pending(GrammarSymbol head, Pending rest, Counterexamples facts) {
    this.head = head;
    this.rest = rest;
    if (facts.sets.isNullable(head)) {
      first = (BitSet) rest.first.clone();
      first.or(facts.sets.first(head));
    } else {
      first = facts.sets.first(head);
    }
    nullable = rest.nullable && facts.sets.isNullable(head);
    weight = rest.weight + weight(head, facts.texts);
  }

  static int weight(GrammarSymbol symbol, ShortestTexts texts) {
    return Math.max(LEAST_WEIGHT, texts.weight(symbol));
  }

  /** This list after the symbols of a rule from {@code start} on. */
  Pending behind(Production rule, int start, Counterexamples facts) {
    Pending list = this;
    for (int i = rule.length() - 1; i >= start; i--) {
      list = list.behind(rule.rhs().get(i), facts);
    }
    return list;
  }

  private Pending behind(GrammarSymbol symbol, Counterexamples facts) {
    if (longer == null) {
      longer = new IdentityHashMap<>(2);
    }
    Pending list = longer.get(symbol);
    if (list == null) {
      list = new Pending(symbol, this, facts);
      longer.put(symbol, list);
    }
    return list;
  }

  boolean isEmpty() {
    return head == null;
  }

  GrammarSymbol head() {
    return requireNonNull(head);
  }

  Pending rest() {
    return requireNonNull(rest);
  }
}
