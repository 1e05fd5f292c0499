package tau.grammar.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** Finds the symbols that take part in no parse: those never reached, and those with no text. */
public final class UselessSymbols {
  private final ContextFreeGrammar grammar;
  private final Set<GrammarSymbol> productive = new HashSet<>();
  private final Map<GrammarSymbol, BitSet> under = new HashMap<>();
  private final BitSet reachable;
  private final List<Diagnostic> found = new ArrayList<>();

  private UselessSymbols(ContextFreeGrammar grammar, List<GrammarSymbol> entryPoints) {
    this.grammar = grammar;
    reachable = grammar.reachable(entryPoints);
    productive.addAll(grammar.terminals());
    Fixpoint.iterate(
        grammar.productions(), r -> productive.containsAll(r.rhs()) && productive.add(r.lhs()));
  }

  /** The warnings, for a grammar whose parses begin at any of the entry points. */
  public static List<Diagnostic> check(
      ContextFreeGrammar grammar, List<GrammarSymbol> entryPoints) {
    return new UselessSymbols(grammar, entryPoints).all();
  }

  private List<Diagnostic> all() {
    List<GrammarSymbol> unused = new ArrayList<>();
    for (GrammarSymbol symbol : grammar.symbols()) {
      if (!symbol.declaration().isUsers() || symbol.isMarker()) {
        continue;
      }
      if (reachable.get(symbol.index())) {
        checkText(symbol);
      } else if (!grammar.rulesOf(symbol).isEmpty()) {
        reportUnreachable(symbol);
      } else if (grammar.usesOf(symbol).isEmpty()
          && !Lists.any(grammar.productions(), r -> symbol.equals(r.precedenceTerminal()))) {
        unused.add(symbol);
      }
    }
    if (!unused.isEmpty()) {
      String verb = unused.size() == 1 ? " is" : " are";
      String message = Phrases.names(unused, "and") + verb + " declared, but used in no rule";
      found.add(Diagnostic.warning(unused.get(0).declaration(), message));
    }
    return found;
  }

  /** Reports the top of an unused part of the grammar, and only counts what is under it. */
  private void reportUnreachable(GrammarSymbol symbol) {
    BitSet below = under(symbol);
    for (GrammarSymbol other : grammar.symbols()) {
      if (!reachable.get(other.index())
          && under(other).get(symbol.index())
          && (other.index() < symbol.index() || !below.get(other.index()))) {
        return;
      }
    }
    List<GrammarSymbol> lost = Lists.filter(grammar.symbols(below), s -> !reachable.get(s.index()));
    int more = Lists.filter(lost, s -> s.role() == GrammarSymbol.Role.NONTERMINAL).size() - 1;
    String message = "the rules of `" + symbol + "` are never used";
    String others = more == 0 ? "" : ", nor to " + Wording.count(more, "nonterminal") + " under it";
    found.add(
        Diagnostic.warning(grammar.rulesOf(symbol).get(0).span(), message)
            .note("no rule leads to it from the start symbol, `" + grammar.start() + "`" + others));
  }

  private BitSet under(GrammarSymbol symbol) {
    return under.computeIfAbsent(symbol, key -> grammar.reachable(List.of(key)));
  }

  /** Reports only the root of the trouble, and not each symbol that needs the one at fault. */
  private void checkText(GrammarSymbol symbol) {
    if (productive.contains(symbol)) {
      return;
    }
    String message = "`" + symbol + "` derives no text";
    List<Production> rules = grammar.rulesOf(symbol);
    if (rules.isEmpty()) {
      Span use = grammar.usesOf(symbol).get(0).rule().span();
      found.add(
          Diagnostic.warning(symbol.declaration(), message + ": it has no rule")
              .label(use, "so this rule can never be completed"));
      return;
    }
    Set<GrammarSymbol> needed = neededBy(symbol);
    for (GrammarSymbol other : needed) {
      if (other.index() < symbol.index() || !neededBy(other).contains(symbol)) {
        return;
      }
    }
    String names = Phrases.names(needed, "or");
    found.add(
        Diagnostic.warning(rules.get(0).span(), message + ": each of its rules needs " + names)
            .hint("a recursion needs a rule that ends it, such as an empty one or a single item"));
  }

  /** The symbols with no text that this one's rules lead to, through others like them. */
  private Set<GrammarSymbol> neededBy(GrammarSymbol symbol) {
    Set<GrammarSymbol> needed = new LinkedHashSet<>();
    Deque<GrammarSymbol> work = new ArrayDeque<>(List.of(symbol));
    while (!work.isEmpty()) {
      for (Production rule : grammar.rulesOf(work.pop())) {
        for (GrammarSymbol part : rule.rhs()) {
          if (!productive.contains(part) && needed.add(part)) {
            work.add(part);
          }
        }
      }
    }
    return needed;
  }
}
