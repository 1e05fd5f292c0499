package tau.grammar.example;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.Fixpoint;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** A shortest text of each symbol, and the shortest that begins with a given terminal. */
final class ShortestTexts {
  /** What a token adds to a text's weight. A name is a little less, since it reads best. */
  static final int TOKEN = 16;

  static final int IMPOSSIBLE = Integer.MAX_VALUE / 4;

  /** A nonterminal whose text would weigh more stands for itself. */
  private static final int HEAVIEST = 60 * TOKEN;

  private record Text(List<GrammarSymbol> tokens, int weight) {}

  private static final Text NONE = new Text(List.of(), IMPOSSIBLE);

  private final ContextFreeGrammar grammar;
  private final Text[] shortest;
  private final Map<GrammarSymbol, Text[]> leading = new HashMap<>();

  ShortestTexts(ContextFreeGrammar grammar, Predicate<GrammarSymbol> isName) {
    this.grammar = grammar;
    shortest = new Text[grammar.symbols().size()];
    for (GrammarSymbol symbol : grammar.symbols()) {
      int weight = !symbol.isTerminal() ? HEAVIEST : isName.test(symbol) ? TOKEN - 1 : TOKEN;
      shortest[symbol.index()] = new Text(List.of(symbol), weight);
    }
    // No program holds the terminal `error`, so an example avoids it where it can.
    shortest[GrammarSymbol.ERROR.index()] = new Text(List.of(GrammarSymbol.ERROR), 12 * TOKEN);
    Fixpoint.iterate(grammar.productions(), this::shorten);
  }

  private boolean shorten(Production rule) {
    boolean shorter = weight(rule.rhs()) < weight(rule.lhs());
    if (shorter) {
      shortest[rule.lhs().index()] = joined(new Text(List.of(), 0), rule.rhs());
    }
    return shorter;
  }

  private Text joined(Text start, List<GrammarSymbol> rest) {
    List<GrammarSymbol> tokens = new ArrayList<>(start.tokens());
    rest.forEach(symbol -> tokens.addAll(shortest[symbol.index()].tokens()));
    return new Text(tokens, start.weight() + weight(rest));
  }

  int weight(GrammarSymbol symbol) {
    return shortest[symbol.index()].weight();
  }

  int weight(List<GrammarSymbol> symbols) {
    int sum = 0;
    for (GrammarSymbol symbol : symbols) {
      sum += weight(symbol);
    }
    return sum;
  }

  Derivation phrase(GrammarSymbol symbol) {
    return Derivation.phrase(symbol, shortest[symbol.index()].tokens());
  }

  /** The weight of the shortest text of the symbols that begins with the terminal. */
  int weightFrom(GrammarSymbol terminal, List<GrammarSymbol> symbols) {
    Text[] table = leading.computeIfAbsent(terminal, this::textsFrom);
    int leader = leader(table, symbols);
    return leader < 0 ? IMPOSSIBLE : weightFrom(table, symbols, leader);
  }

  /** That text, as a phrase for each symbol. */
  List<Derivation> phrasesFrom(GrammarSymbol terminal, List<GrammarSymbol> symbols) {
    Text[] table = leading.computeIfAbsent(terminal, this::textsFrom);
    List<Derivation> phrases = Lists.map(symbols, this::phrase);
    int leader = leader(table, symbols);
    GrammarSymbol symbol = symbols.get(leader);
    phrases.set(leader, Derivation.phrase(symbol, table[symbol.index()].tokens()));
    return phrases;
  }

  /** Which symbol had best supply the first token, those before it being empty; or -1. */
  private int leader(Text[] table, List<GrammarSymbol> symbols) {
    FirstFollow sets = grammar.sets();
    int best = -1;
    int least = IMPOSSIBLE;
    for (int i = 0; i < symbols.size() && (i == 0 || sets.isNullable(symbols.get(i - 1))); i++) {
      int weight = weightFrom(table, symbols, i);
      if (weight < least) {
        best = i;
        least = weight;
      }
    }
    return best;
  }

  private int weightFrom(Text[] table, List<GrammarSymbol> symbols, int leader) {
    int weight = table[symbols.get(leader).index()].weight();
    return weight == IMPOSSIBLE
        ? weight
        : weight + weight(symbols.subList(leader + 1, symbols.size()));
  }

  private Text[] textsFrom(GrammarSymbol terminal) {
    Text[] table = new Text[shortest.length];
    Arrays.fill(table, NONE);
    table[terminal.index()] = shortest[terminal.index()];
    Deque<GrammarSymbol> improved = new ArrayDeque<>(List.of(terminal));
    while (!improved.isEmpty()) {
      Text start = table[improved.peek().index()];
      for (LrItem use : grammar.usesOf(improved.pop())) {
        GrammarSymbol lhs = use.rule().lhs();
        List<GrammarSymbol> rest = use.advanced().after();
        if (grammar.sets().isNullable(use.before())
            && start.weight() + weight(rest) < table[lhs.index()].weight()) {
          table[lhs.index()] = joined(start, rest);
          improved.add(lhs);
        }
      }
    }
    return table;
  }
}
