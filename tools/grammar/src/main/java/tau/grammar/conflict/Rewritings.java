package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.TokenTexts;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.GrammarSymbol.Role;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.source.Span;
import tau.util.Lists;

/** Textbook changes to a grammar's rules. Unless it says otherwise, each keeps the language. */
final class Rewritings {
  /** A repair that needs more copies of one rule than this is no help. */
  private static final int MAX_COPIES = 32;

  private Rewritings() {}

  static ContextFreeGrammar without(ContextFreeGrammar grammar, Collection<Production> rules) {
    return replacing(grammar, rule -> rules.contains(rule) ? List.of() : List.of(rule));
  }

  private static ContextFreeGrammar replacing(
      ContextFreeGrammar grammar, Function<Production, List<Production>> change) {
    return grammar.withRules(Lists.flatMap(grammar.productions(), change));
  }

  /** Puts each of a nonterminal's right sides in the place of its name. */
  static ContextFreeGrammar inlined(ContextFreeGrammar grammar, GrammarSymbol symbol) {
    List<Production> own = grammar.rulesOf(symbol);
    if (Lists.any(own, rule -> rule.rhs().contains(symbol))) {
      return grammar;
    }
    return substituted(grammar, symbol, Lists.map(own, Production::rhs), own);
  }

  /** Removes a nonterminal's empty rule, and writes each rule that uses it with and without it. */
  static ContextFreeGrammar nonempty(ContextFreeGrammar grammar, GrammarSymbol symbol) {
    List<Production> empty = Lists.filter(grammar.rulesOf(symbol), r -> r.length() == 0);
    if (empty.size() == grammar.rulesOf(symbol).size()) {
      return inlined(grammar, symbol);
    }
    return empty.isEmpty()
        ? grammar
        : substituted(grammar, symbol, List.of(List.of(), List.of(symbol)), empty);
  }

  private static ContextFreeGrammar substituted(
      ContextFreeGrammar grammar,
      GrammarSymbol symbol,
      List<List<GrammarSymbol>> choices,
      List<Production> dropped) {
    for (LrItem use : grammar.usesOf(symbol)) {
      int times = Collections.frequency(use.rule().rhs(), symbol);
      if (symbol.equals(grammar.start()) || Math.pow(choices.size(), times) > MAX_COPIES) {
        return grammar;
      }
    }
    return replacing(
        grammar, rule -> dropped.contains(rule) ? List.of() : copies(rule, symbol, choices));
  }

  private static List<Production> copies(
      Production rule, GrammarSymbol symbol, List<List<GrammarSymbol>> choices) {
    if (!rule.rhs().contains(symbol)) {
      return List.of(rule);
    }
    List<List<GrammarSymbol>> sides = List.of(List.of());
    for (GrammarSymbol part : rule.rhs()) {
      List<List<GrammarSymbol>> ends = part.equals(symbol) ? choices : List.of(List.of(part));
      sides = Lists.flatMap(sides, side -> Lists.map(ends, end -> Lists.concat(side, end)));
    }
    return Lists.map(
        new LinkedHashSet<>(sides),
        side -> side.equals(rule.rhs()) ? rule : rule.rewritten(rule.lhs(), side));
  }

  /**
   * Takes one rule, as {@code lvalue ::= ID}, out of a left recursion: the other rules go to a new
   * nonterminal, and begin with either that or the rule's right side.
   */
  static ContextFreeGrammar splitOff(ContextFreeGrammar grammar, Production base) {
    GrammarSymbol whole = base.lhs();
    String name = whole.name() + "Rest";
    if (base.rhs().contains(whole)
        || grammar.symbol(name).isPresent()
        || !Lists.any(grammar.rulesOf(whole), rule -> rule.startsWith(whole))) {
      return grammar;
    }
    List<GrammarSymbol> symbols = new ArrayList<>(grammar.symbols());
    GrammarSymbol rest = GrammarSymbol.addTo(symbols, name, Role.NONTERMINAL, Span.NONE);
    List<Production> rules = new ArrayList<>();
    for (Production rule : grammar.productions()) {
      if (rule.equals(base)) {
        rules.addAll(List.of(base, base.rewritten(whole, List.of(rest))));
      } else if (rule.lhs().equals(whole) && rule.startsWith(whole)) {
        List<GrammarSymbol> tail = rule.rhs().subList(1, rule.length());
        rules.add(rule.rewritten(rest, Lists.concat(base.rhs(), tail)));
        rules.add(rule.rewritten(rest, Lists.concat(List.of(rest), tail)));
      } else {
        rules.add(rule.lhs().equals(whole) ? rule.rewritten(rest, rule.rhs()) : rule);
      }
    }
    return new ContextFreeGrammar(symbols, rules, grammar.levels());
  }

  /** Makes a list recurse on its other side. */
  static ContextFreeGrammar turned(ContextFreeGrammar grammar, GrammarSymbol list) {
    List<Production> rules = new ArrayList<>(grammar.rulesOf(list));
    rules.sort(Comparator.comparing(Production::length));
    if (rules.size() != 2
        || rules.get(0).rhs().contains(list)
        || rules.get(1).length() < 2
        || Collections.frequency(rules.get(1).rhs(), list) != 1) {
      return grammar;
    }
    List<GrammarSymbol> base = rules.get(0).rhs();
    Production step = rules.get(1);
    List<GrammarSymbol> rest = new ArrayList<>(step.rhs());
    rest.remove(list);
    List<GrammarSymbol> rhs;
    // (base sep)* base is base (sep base)*.
    if (step.endsWith(list) && Collections.indexOfSubList(rest, base) == 0) {
      Collections.rotate(rest, -base.size());
      rhs = Lists.concat(List.of(list), rest);
    } else if (step.startsWith(list)
        && rest.size() >= base.size()
        && rest.subList(rest.size() - base.size(), rest.size()).equals(base)) {
      Collections.rotate(rest, base.size());
      rhs = Lists.concat(rest, List.of(list));
    } else {
      return grammar;
    }
    return replacing(grammar, r -> List.of(r.equals(step) ? r.rewritten(list, rhs) : r));
  }

  /** Makes a list that recurses on both sides recurse on the left alone. */
  static ContextFreeGrammar leftRecursive(ContextFreeGrammar grammar, GrammarSymbol list) {
    List<Production> rules = grammar.rulesOf(list);
    List<Production> items = Lists.filter(rules, rule -> !rule.rhs().contains(list));
    Production join =
        Lists.find(rules, r -> r.length() > 1 && r.startsWith(list) && r.endsWith(list));
    if (join == null) {
      return without(grammar, Lists.filter(rules, rule -> isRightMirror(rule, rules, items)));
    }
    List<GrammarSymbol> start = join.rhs().subList(0, join.length() - 1);
    List<Production> added = Lists.filter(items, item -> item.length() > 0 || start.size() > 1);
    List<Production> steps = Lists.map(added, r -> r.rewritten(list, Lists.concat(start, r.rhs())));
    ContextFreeGrammar changed = replacing(grammar, r -> r.equals(join) ? steps : List.of(r));
    // If the list may be empty, the steps give each single item too.
    return added.size() < items.size() ? without(changed, added) : changed;
  }

  /** Whether the rule adds on the left an item that another adds on the right. */
  private static boolean isRightMirror(
      Production rule, List<Production> rules, List<Production> bases) {
    return rule.length() > 1
        && rule.endsWith(rule.lhs())
        && Lists.any(rules, other -> CauseFinder.isMirror(rule, other))
        && Lists.all(
            bases,
            b -> b.length() == 0 ? rule.length() == 2 : b.rhs().equals(rule.rhs().subList(0, 1)));
  }

  /**
   * Moves the open forms that end in a level to that level. As operands they then need brackets.
   */
  static ContextFreeGrammar loosened(ContextFreeGrammar grammar, GrammarSymbol level) {
    Predicate<Production> isOpen = r -> r.endsWith(level) && CauseFinder.isOpenForm(r, grammar);
    return replacing(grammar, r -> List.of(isOpen.test(r) ? r.rewritten(level, r.rhs()) : r));
  }

  /**
   * Gives each rank of operators a level of its own, as {@code Exp1}, {@code Exp2} and so on. As a
   * right operand, a looser prefix form then needs brackets.
   */
  static ContextFreeGrammar stratified(
      ContextFreeGrammar grammar, GrammarSymbol exp, TokenTexts texts) {
    Map<Production, OperatorRank> ranks = new HashMap<>();
    for (Production rule : grammar.rulesOf(exp)) {
      GrammarSymbol operator =
          rule.startsWith(exp) && rule.length() > 1 ? rule.rhs().get(1) : rule.precedenceTerminal();
      if (operator != null && (rule.startsWith(exp) || rule.endsWith(exp))) {
        boolean unary = rule.length() == 2 && rule.endsWith(exp);
        OperatorRank rank = OperatorRank.of(operator, grammar, texts);
        ranks.put(rule, unary && rank != OperatorRank.KEYWORD ? OperatorRank.PREFIX : rank);
      }
    }
    List<OperatorRank> order = ranks.values().stream().distinct().sorted().toList();
    List<GrammarSymbol> symbols = new ArrayList<>(grammar.symbols());
    List<GrammarSymbol> levels = new ArrayList<>(List.of(exp));
    List<Production> links = new ArrayList<>();
    for (int i = 1; i <= order.size(); i++) {
      String name = exp.name() + i;
      if (grammar.symbol(name).isPresent() || !exp.name().matches(".*[A-Za-z]")) {
        return grammar;
      }
      levels.add(GrammarSymbol.addTo(symbols, name, Role.NONTERMINAL, Span.NONE));
      links.add(new Production(levels.get(i - 1), List.of(levels.get(i)), Span.NONE, "_", null));
    }
    List<Production> rules = new ArrayList<>(grammar.productions());
    rules.replaceAll(r -> r.lhs().equals(exp) ? atLevel(r, ranks.get(r), order, levels) : r);
    return new ContextFreeGrammar(symbols, Lists.concat(rules, links), grammar.levels());
  }

  private static Production atLevel(
      Production rule,
      @Nullable OperatorRank rank,
      List<OperatorRank> order,
      List<GrammarSymbol> levels) {
    if (rank == null) {
      return rule.rewritten(levels.get(order.size()), rule.rhs());
    }
    int level = order.indexOf(rank);
    boolean infix = rule.startsWith(rule.lhs()) && rule.endsWith(rule.lhs());
    boolean left = rank.associativity.equals("left");
    List<GrammarSymbol> rhs = new ArrayList<>(rule.rhs());
    if (rule.startsWith(rule.lhs())) {
      rhs.set(0, levels.get(infix && !left ? level + 1 : level));
    }
    if (rule.endsWith(rule.lhs())) {
      rhs.set(rhs.size() - 1, levels.get(infix && left ? level + 1 : level));
    }
    return rule.rewritten(levels.get(level), rhs);
  }
}
