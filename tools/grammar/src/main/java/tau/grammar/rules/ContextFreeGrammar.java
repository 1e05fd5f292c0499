package tau.grammar.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tau.util.Lists;

/** Symbols, rules and precedences. The rules are in CUP's order, and include the start rule. */
public final class ContextFreeGrammar {

  private final List<GrammarSymbol> symbols;
  private final List<Production> productions;
  private final List<PrecedenceLevel> levels;
  private final List<List<Production>> rules = new ArrayList<>();
  private final List<List<LrItem>> uses = new ArrayList<>();
  private final Map<Production, Integer> indexes = new HashMap<>();
  private final int[] precedence;
  private final Map<GrammarSymbol, BitSet> included = new HashMap<>();
  private @Nullable FirstFollow sets;

  public ContextFreeGrammar(
      List<GrammarSymbol> symbols, List<Production> productions, List<PrecedenceLevel> levels) {
    this.symbols = List.copyOf(symbols);
    this.productions = List.copyOf(productions);
    this.levels = List.copyOf(levels);
    for (int i = 0; i < symbols.size(); i++) {
      rules.add(new ArrayList<>());
      uses.add(new ArrayList<>());
    }
    for (Production rule : productions) {
      indexes.put(rule, indexes.size());
      rulesOf(rule.lhs()).add(rule);
      for (int i = 0; i < rule.length(); i++) {
        usesOf(rule.rhs().get(i)).add(new LrItem(rule, i));
      }
    }
    precedence = new int[symbols.size()];
    for (int i = 0; i < levels.size(); i++) {
      for (GrammarSymbol terminal : levels.get(i).terminals()) {
        precedence[terminal.index()] = i + 1;
      }
    }
  }

  public ContextFreeGrammar withRules(List<Production> others) {
    return new ContextFreeGrammar(symbols, others, levels);
  }

  public List<GrammarSymbol> symbols() {
    return symbols;
  }

  /** The symbols whose bits are set. */
  public List<GrammarSymbol> symbols(BitSet set) {
    return set.stream().mapToObj(symbols::get).toList();
  }

  public List<GrammarSymbol> terminals() {
    return Lists.filter(symbols, GrammarSymbol::isTerminal);
  }

  public Optional<GrammarSymbol> symbol(String name) {
    return symbols.stream().filter(symbol -> symbol.name().equals(name)).findFirst();
  }

  public List<Production> productions() {
    return productions;
  }

  /** A rule's place among the productions; -1 for none. */
  public int indexOf(@Nullable Production rule) {
    return indexes.getOrDefault(rule, -1);
  }

  /** From the loosest to the tightest. */
  public List<PrecedenceLevel> levels() {
    return levels;
  }

  public FirstFollow sets() {
    sets = sets == null ? new FirstFollow(this) : sets;
    return sets;
  }

  public Production startRule() {
    return rulesOf(GrammarSymbol.START).get(0);
  }

  public GrammarSymbol start() {
    return startRule().rhs().get(0);
  }

  public List<Production> rulesOf(GrammarSymbol nonterminal) {
    return rules.get(nonterminal.index());
  }

  /** Each place where the symbol stands on a right side, with the dot before it. */
  public List<LrItem> usesOf(GrammarSymbol symbol) {
    return uses.get(symbol.index());
  }

  /** The number of a terminal's precedence line, from 1; 0 if it has none. */
  public int precedence(@Nullable GrammarSymbol terminal) {
    return terminal == null ? 0 : precedence[terminal.index()];
  }

  /** The symbols that a derivation from any of the roots can hold. */
  public BitSet reachable(List<GrammarSymbol> roots) {
    return closure(roots, false);
  }

  /** Whether one symbol is the other, or derives it by unit rules alone, as a looser level does. */
  public boolean includes(GrammarSymbol loose, GrammarSymbol tight) {
    return included.computeIfAbsent(loose, key -> closure(List.of(key), true)).get(tight.index());
  }

  private BitSet closure(List<GrammarSymbol> roots, boolean unitsOnly) {
    BitSet seen = new BitSet();
    Deque<GrammarSymbol> work = new ArrayDeque<>(roots);
    while (!work.isEmpty()) {
      GrammarSymbol symbol = work.pop();
      if (!seen.get(symbol.index())) {
        seen.set(symbol.index());
        for (Production rule : rulesOf(symbol)) {
          if (!unitsOnly || rule.isUnit()) {
            work.addAll(rule.rhs());
          }
        }
      }
    }
    return seen;
  }
}
