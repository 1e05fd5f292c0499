package tau.grammar.page;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jflex.core.Action;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexAction;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.RuleNfa;
import tau.source.Source;
import tau.util.Lists;

/**
 * A lexer's automata, on which the page runs whatever text the reader types.
 *
 * @param classes for each class of characters, the first and the last of each of its ranges
 * @param entries for each lexical state, the DFA's first state in a line and at a line's start
 */
record LexerContents(
    List<List<int[]>> classes,
    List<String> states,
    List<int[]> entries,
    List<PatternRow> rules,
    List<DfaRow> dfa,
    String sample) {
  private static final int MAX_SAMPLE = 2_000;
  private static final int SAMPLE_WORDS = 6;

  record Arc(int from, int to, List<Integer> classes) {}

  /** {@code outcome} is a terminal, "skip" or "error"; {@code begins} is a lexical state, or -1. */
  record PatternRow(
      String pattern, int line, String outcome, int begins, int pushback, NfaRow nfa) {}

  record NfaRow(int size, int accepting, List<Arc> arcs) {}

  /**
   * A state of the DFA.
   *
   * @param look JFlex's name for the way in which a lookahead is cut off
   * @param cut the length that this way needs, or the first states of its two scans
   */
  record DfaRow(int rule, List<Integer> next, String look, List<Integer> cut) {}

  static LexerContents of(CompiledLexer lexer, @Nullable Source input) {
    String text = input == null ? sample(lexer) : input.text();
    return new LexerContents(
        tabulate(lexer.alphabet().size(), lexer.alphabet()::ranges),
        lexer.states(),
        tabulate(
            lexer.states().size(), i -> new int[] {lexer.entry(i, false), lexer.entry(i, true)}),
        Lists.map(lexer.rules(), rule -> pattern(rule, lexer)),
        tabulate(lexer.dfa().numStates(), state -> row(lexer, state)),
        text.substring(0, Math.min(text.length(), MAX_SAMPLE)).stripTrailing());
  }

  /** Some tokens of the language, the longest first, since those show the most. */
  private static String sample(CompiledLexer lexer) {
    return lexer.samples(0).entrySet().stream()
        .filter(sample -> lexer.rules().get(sample.getKey()).action().terminal() != null)
        .map(Map.Entry::getValue)
        .sorted(Comparator.comparing((String text) -> -text.length()))
        .limit(SAMPLE_WORDS)
        .collect(Collectors.joining(" "));
  }

  private static PatternRow pattern(LexRule rule, CompiledLexer lexer) {
    LexAction action = rule.action();
    String outcome =
        switch (action.exit()) {
          case RETURNS -> Objects.requireNonNullElse(action.terminal(), "a token");
          case THROWS -> action.isCertain() ? "error" : "skip";
          case NONE -> "skip";
        };
    List<Arc> arcs = Lists.map(rule.nfa().edges(), LexerContents::arc);
    boolean written = rule.pattern().isUsers();
    return new PatternRow(
        written ? rule.pattern().excerpt(80) : "white space",
        written ? rule.pattern().line() : 0,
        outcome,
        lexer.stateAfter(action),
        action.pushback(),
        new NfaRow(rule.nfa().stateCount(), rule.nfa().accepting(), arcs));
  }

  private static Arc arc(RuleNfa.Edge edge) {
    return new Arc(edge.from(), edge.to(), edge.classes().stream().boxed().toList());
  }

  private static DfaRow row(CompiledLexer lexer, int state) {
    List<Integer> next = tabulate(lexer.alphabet().size(), code -> lexer.dfa().table(state, code));
    Action action = lexer.dfa().action(state);
    if (action == null) {
      return new DfaRow(-1, next, "", List.of());
    }
    int scan = action.getEntryState();
    List<Integer> cut =
        action.isGenLookAction()
            ? List.of(lexer.dfa().entryState(scan), lexer.dfa().entryState(scan + 1))
            : List.of(action.getLookLength());
    return new DfaRow(lexer.ruleAt().get(state), next, action.lookAhead().name(), cut);
  }

  private static <T> List<T> tabulate(int size, IntFunction<T> item) {
    return IntStream.range(0, size).mapToObj(item).toList();
  }
}
