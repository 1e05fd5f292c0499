package tau.grammar.page;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import tau.explorer.Numbering;
import tau.grammar.GrammarAnalysis;
import tau.grammar.conflict.ConflictMessages;
import tau.grammar.conflict.ExplainedConflict;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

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
    Numbering<List<Integer>> lookaheads = new Numbering<>();
    List<StateRow> states = new ArrayList<>();
    for (int state = 0; state < automaton.stateCount(); state++) {
      states.add(state(automaton, state, lookaheads));
    }
    return new GrammarContents(
        Lists.map(grammar.symbols(), symbol -> symbol(symbol, grammar.sets())),
        Lists.map(grammar.productions(), GrammarContents::rule),
        states,
        lookaheads.items(),
        clashes(analysis, grammar),
        Lists.map(analysis.conflicts(), each -> story(each, analysis, grammar)));
  }

  private static List<Integer> indexes(List<GrammarSymbol> symbols) {
    return Lists.map(symbols, GrammarSymbol::index);
  }

  private static SymbolRow symbol(GrammarSymbol symbol, FirstFollow sets) {
    List<Integer> first = sets.first(symbol).stream().boxed().toList();
    List<Integer> follow = sets.follow(symbol).stream().boxed().toList();
    return new SymbolRow(
        symbol.name(), symbol.isTerminal(), sets.isNullable(symbol), first, follow);
  }

  private static RuleRow rule(Production rule) {
    int line = rule.span().isUsers() ? rule.span().line() : 0;
    return new RuleRow(rule.lhs().index(), indexes(rule.rhs()), line, rule.label());
  }

  private static StateRow state(LalrAutomaton automaton, int state, Numbering<List<Integer>> sets) {
    ContextFreeGrammar grammar = automaton.grammar();
    StateRow row =
        new StateRow(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    Set<GrammarSymbol> next = new LinkedHashSet<>();
    for (Map.Entry<LrItem, List<GrammarSymbol>> entry : automaton.items(state).entrySet()) {
      LrItem item = entry.getKey();
      int set = sets.of(indexes(entry.getValue()));
      row.items.add(new int[] {grammar.indexOf(item.rule()), item.dot(), set});
      if (!item.isComplete() && next.add(item.next())) {
        row.edges.add(new int[] {item.next().index(), automaton.successor(state, item.next())});
      }
    }
    for (GrammarSymbol terminal : grammar.terminals()) {
      int target = automaton.shift(state, terminal);
      int rule = grammar.indexOf(automaton.reduction(state, terminal));
      if (target >= 0) {
        row.shifts.add(new int[] {terminal.index(), target});
      } else if (rule >= 0) {
        row.reductions.add(new int[] {terminal.index(), rule});
      }
    }
    return row;
  }

  private static List<Clash> clashes(GrammarAnalysis analysis, ContextFreeGrammar grammar) {
    IdentityHashMap<Conflict, Integer> stories = new IdentityHashMap<>();
    for (int i = 0; i < analysis.conflicts().size(); i++) {
      for (Conflict conflict : analysis.conflicts().get(i).conflicts()) {
        stories.put(conflict, i);
      }
    }
    List<Clash> clashes = new ArrayList<>();
    for (Conflict conflict : analysis.automaton().conflicts()) {
      List<Integer> rules = Lists.map(conflict.reductions(), grammar::indexOf);
      String settlement = conflict.settlement().name().toLowerCase(Locale.ROOT);
      int story = stories.getOrDefault(conflict, -1);
      clashes.add(
          new Clash(conflict.state(), indexes(conflict.terminals()), rules, settlement, story));
    }
    return clashes;
  }

  private static Story story(
      ExplainedConflict explained, GrammarAnalysis analysis, ContextFreeGrammar grammar) {
    List<Example> examples = new ArrayList<>();
    for (Counterexample.Parse parse : explained.example().parses()) {
      Iterator<String> words = analysis.texts().spell(parse.tree().tokens()).iterator();
      String caption = ConflictMessages.captions(explained.first()).get(examples.size());
      examples.add(new Example(caption, twig(parse.tree(), words, grammar), parse.dot()));
    }
    ConflictMessages messages = analysis.messages(0);
    FileContents.Remark remark = FileContents.Remark.of(messages.message(explained, false));
    return new Story(remark, messages.introduction(explained), examples);
  }

  private static Twig twig(Derivation tree, Iterator<String> words, ContextFreeGrammar grammar) {
    List<Twig> children = new ArrayList<>();
    for (Derivation child : tree.children()) {
      children.add(tree.rule() == null ? leaf(child.symbol(), words) : twig(child, words, grammar));
    }
    return tree.symbol().isTerminal()
        ? leaf(tree.symbol(), words)
        : new Twig(tree.symbol().toString(), "", grammar.indexOf(tree.rule()), children);
  }

  private static Twig leaf(GrammarSymbol symbol, Iterator<String> words) {
    return new Twig(symbol.name(), words.next(), -1, List.of());
  }
}
