package tau.grammar.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tau.grammar.GrammarAnalysis;
import tau.grammar.conflict.ConflictMessages;
import tau.grammar.conflict.ExplainedConflict;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.lalr.ParseAction;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;

/**
 * A grammar with its automaton and conflicts. Symbols, rules and states go by their indexes.
 *
 * @param sets the sets of lookaheads, each once, since many items have the same
 */
record GrammarContents(
    List<SymbolRow> symbols,
    List<RuleRow> rules,
    List<StateRow> states,
    List<List<Integer>> sets,
    List<Clash> clashes,
    List<Story> stories) {
  record SymbolRow(
      String name, boolean terminal, boolean nullable, List<Integer> first, List<Integer> follow) {}

  record RuleRow(int lhs, List<Integer> rhs, int line, String label) {}

  /** Triples of rule, dot and set; pairs of symbol and state; pairs of terminal and rule. */
  record StateRow(
      List<int[]> items, List<int[]> edges, List<int[]> shifts, List<int[]> reductions) {}

  /** One conflict; {@code story} is -1 if it needs no message. */
  record Clash(
      int state, List<Integer> terminals, List<Integer> rules, String settlement, int story) {}

  /** A node of an example's tree. A node with no rule stands for a phrase that does not matter. */
  record Twig(String name, String text, int rule, List<Twig> children) {}

  record Example(String caption, Twig tree, int dot) {}

  record Story(FileContents.Remark remark, String introduction, List<Example> examples) {}

  static GrammarContents of(GrammarAnalysis analysis) {
    LalrAutomaton automaton = analysis.automaton();
    ContextFreeGrammar grammar = automaton.grammar();
    FirstFollow sets = requireNonNull(analysis.sets());
    Map<List<Integer>, Integer> lookaheads = new LinkedHashMap<>();
    Map<Production, Integer> numbers = numbers(grammar);
    List<StateRow> states = new ArrayList<>();
    for (int state = 0; state < automaton.stateCount(); state++) {
      states.add(state(automaton, state, numbers, lookaheads));
    }
    return new GrammarContents(
        grammar.symbols().stream().map(symbol -> symbol(symbol, sets)).toList(),
        grammar.productions().stream().map(GrammarContents::rule).toList(),
        states,
        List.copyOf(lookaheads.keySet()),
        clashes(analysis, numbers),
        analysis.conflicts().stream().map(each -> story(each, analysis, numbers)).toList());
  }

  static Map<Production, Integer> numbers(ContextFreeGrammar grammar) {
    Map<Production, Integer> numbers = new HashMap<>();
    grammar.productions().forEach(rule -> numbers.put(rule, numbers.size()));
    return numbers;
  }

  private static List<Integer> indexes(List<GrammarSymbol> symbols) {
    return symbols.stream().map(GrammarSymbol::index).toList();
  }

  private static SymbolRow symbol(GrammarSymbol symbol, FirstFollow sets) {
    return new SymbolRow(
        symbol.name(),
        symbol.isTerminal(),
        sets.isNullable(symbol),
        sets.first(symbol).stream().boxed().toList(),
        sets.follow(symbol).stream().boxed().toList());
  }

  private static RuleRow rule(Production rule) {
    int line = rule.span().isUsers() ? rule.span().line() : 0;
    return new RuleRow(rule.lhs().index(), indexes(rule.rhs()), line, rule.label());
  }

  private static StateRow state(
      LalrAutomaton automaton,
      int state,
      Map<Production, Integer> numbers,
      Map<List<Integer>, Integer> sets) {
    StateRow row =
        new StateRow(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Set<GrammarSymbol> next = new LinkedHashSet<>();
    for (Map.Entry<LrItem, List<GrammarSymbol>> entry : automaton.items(state).entrySet()) {
      LrItem item = entry.getKey();
      int set = sets.computeIfAbsent(indexes(entry.getValue()), key -> sets.size());
      row.items.add(new int[] {numbers.getOrDefault(item.rule(), -1), item.dot(), set});
      if (!item.isComplete() && next.add(item.next())) {
        row.edges.add(new int[] {item.next().index(), automaton.successor(state, item.next())});
      }
    }
    for (GrammarSymbol terminal : automaton.grammar().terminals()) {
      ParseAction action = automaton.action(state, terminal);
      if (action instanceof ParseAction.Shift shift) {
        row.shifts.add(new int[] {terminal.index(), shift.state()});
      } else if (action instanceof ParseAction.Reduce reduce) {
        row.reductions.add(new int[] {terminal.index(), numbers.getOrDefault(reduce.rule(), -1)});
      }
    }
    return row;
  }

  private static List<Clash> clashes(GrammarAnalysis analysis, Map<Production, Integer> numbers) {
    IdentityHashMap<Conflict, Integer> stories = new IdentityHashMap<>();
    for (int i = 0; i < analysis.conflicts().size(); i++) {
      for (Conflict conflict : analysis.conflicts().get(i).conflicts()) {
        stories.put(conflict, i);
      }
    }
    List<Clash> clashes = new ArrayList<>();
    for (Conflict conflict : analysis.automaton().conflicts()) {
      List<Production> rules =
          conflict.isShiftReduce()
              ? List.of(conflict.reduce())
              : List.of(conflict.reduce(), conflict.rival().rule());
      clashes.add(
          new Clash(
              conflict.state(),
              indexes(conflict.terminals()),
              rules.stream().map(numbers::get).toList(),
              conflict.settlement().name().toLowerCase(Locale.ROOT),
              stories.getOrDefault(conflict, -1)));
    }
    return clashes;
  }

  private static Story story(
      ExplainedConflict explained, GrammarAnalysis analysis, Map<Production, Integer> numbers) {
    List<Example> examples = new ArrayList<>();
    for (Counterexample.Parse parse :
        List.of(explained.example().reducing(), explained.example().rival())) {
      Iterator<String> words = analysis.texts().spell(parse.tree().tokens()).iterator();
      String caption = ConflictMessages.captions(explained.first()).get(examples.size());
      examples.add(new Example(caption, twig(parse.tree(), words, numbers), parse.dot()));
    }
    ConflictMessages messages = analysis.messages(0);
    return new Story(
        FileContents.Remark.of(messages.message(explained, false)),
        messages.introduction(explained),
        examples);
  }

  private static Twig twig(
      Derivation tree, Iterator<String> words, Map<Production, Integer> numbers) {
    List<Twig> children = new ArrayList<>();
    for (Derivation child : tree.children()) {
      children.add(tree.rule() == null ? leaf(child.symbol(), words) : twig(child, words, numbers));
    }
    return tree.symbol().isTerminal()
        ? leaf(tree.symbol(), words)
        : new Twig(tree.symbol().toString(), "", numbers.getOrDefault(tree.rule(), -1), children);
  }

  private static Twig leaf(GrammarSymbol symbol, Iterator<String> words) {
    return new Twig(symbol.name(), words.next(), -1, List.of());
  }
}
