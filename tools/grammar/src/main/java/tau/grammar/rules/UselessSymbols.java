package tau.grammar.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Wording;

/** Finds the symbols that take part in no parse: those never reached, and those with no text. */
public final class UselessSymbols {
  private final ContextFreeGrammar grammar;
  private final BitSet productive = new BitSet();
  private final Map<GrammarSymbol, BitSet> under = new HashMap<>();

  private UselessSymbols(ContextFreeGrammar grammar) {
    this.grammar = grammar;
    grammar.terminals().forEach(terminal -> productive.set(terminal.index()));
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Production rule : grammar.productions()) {
        if (!isProductive(rule.lhs()) && rule.rhs().stream().allMatch(this::isProductive)) {
          productive.set(rule.lhs().index());
          changed = true;
        }
      }
    }
  }

  /** The warnings, for a grammar whose parses begin at any of the entry points. */
  public static List<Diagnostic> check(
      ContextFreeGrammar grammar, List<GrammarSymbol> entryPoints) {
    UselessSymbols useless = new UselessSymbols(grammar);
    BitSet reachable = grammar.reachable(entryPoints);
    List<Diagnostic> found = new ArrayList<>();
    List<GrammarSymbol> unused = new ArrayList<>();
    for (GrammarSymbol symbol : grammar.symbols()) {
      if (!symbol.declaration().isUsers() || symbol.isMarker()) {
        continue;
      }
      if (reachable.get(symbol.index())) {
        useless.withoutText(symbol).ifPresent(found::add);
      } else if (!grammar.rulesOf(symbol).isEmpty()) {
        useless.unreachable(symbol, reachable).ifPresent(found::add);
      } else if (grammar.usesOf(symbol).isEmpty() && !useless.givesPrecedence(symbol)) {
        unused.add(symbol);
      }
    }
    if (!unused.isEmpty()) {
      String names = Wording.list(unused.stream().map(each -> "`" + each + "`").toList(), "and");
      String verb = unused.size() == 1 ? " is" : " are";
      String message = names + verb + " declared, but used in no rule";
      found.add(Diagnostic.warning(unused.get(0).declaration(), message));
    }
    return found;
  }

  private boolean isProductive(GrammarSymbol symbol) {
    return productive.get(symbol.index());
  }

  private boolean givesPrecedence(GrammarSymbol symbol) {
    return grammar.productions().stream().anyMatch(r -> symbol.equals(r.precedenceTerminal()));
  }

  /** Reports the top of an unused part of the grammar, and only counts what is under it. */
  private Optional<Diagnostic> unreachable(GrammarSymbol symbol, BitSet reachable) {
    BitSet below = under(symbol);
    for (GrammarSymbol other : grammar.symbols()) {
      if (!reachable.get(other.index())
          && under(other).get(symbol.index())
          && (other.index() < symbol.index() || !below.get(other.index()))) {
        return Optional.empty();
      }
    }
    long more =
        grammar.symbols(below).stream()
                .filter(s -> !reachable.get(s.index()) && !s.isTerminal() && !s.isMarker())
                .count()
            - 1;
    String message = "the rules of `" + symbol + "` are never used";
    String others =
        more == 0 ? "" : ", nor to " + Wording.count((int) more, "nonterminal") + " under it";
    return Optional.of(
        Diagnostic.warning(grammar.rulesOf(symbol).get(0).span(), message)
            .note("no rule leads to it from the start symbol, `" + grammar.start() + "`" + others));
  }

  private BitSet under(GrammarSymbol symbol) {
    return under.computeIfAbsent(symbol, key -> grammar.reachable(List.of(key)));
  }

  /** Reports only the root of the trouble, and not each symbol that needs the one at fault. */
  private Optional<Diagnostic> withoutText(GrammarSymbol symbol) {
    if (isProductive(symbol)) {
      return Optional.empty();
    }
    String message = "`" + symbol + "` derives no text";
    List<Production> rules = grammar.rulesOf(symbol);
    if (rules.isEmpty()) {
      Span use = grammar.usesOf(symbol).get(0).rule().span();
      return Optional.of(
          Diagnostic.warning(symbol.declaration(), message + ": it has no rule")
              .label(use, "so this rule can never be completed"));
    }
    Set<GrammarSymbol> needed = neededBy(symbol);
    for (GrammarSymbol other : needed) {
      if (other.index() < symbol.index() || !neededBy(other).contains(symbol)) {
        return Optional.empty();
      }
    }
    String names = Wording.list(needed.stream().map(each -> "`" + each + "`").toList(), "or");
    return Optional.of(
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
          if (!isProductive(part) && needed.add(part)) {
            work.add(part);
          }
        }
      }
    }
    return needed;
  }
}
