package tau.grammar.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tau.grammar.input.Lexeme;
import tau.grammar.input.ParserRun;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.source.Source;

/**
 * One parse, from which the page rebuilds the stack and the tree at any step.
 *
 * @param tokens triples of terminal, start and end; the terminal is -1 if the grammar lacks it
 * @param moves pairs of rule and new state; the rule is -1 for a shift
 * @param ending "accept", "error", or "cut" if only the first moves are given
 */
record ParseContents(FileContents file, List<int[]> tokens, List<int[]> moves, String ending) {
  private static final int MAX_MOVES = 5_000;

  static ParseContents of(ParserRun run, Source input, ContextFreeGrammar grammar) {
    Map<Production, Integer> numbers = GrammarContents.numbers(grammar);
    List<int[]> tokens = new ArrayList<>();
    for (Lexeme token : run.tokens().subList(0, Math.min(run.tokens().size(), MAX_MOVES + 1))) {
      int terminal =
          grammar.symbol(requireNonNull(token.terminal())).map(GrammarSymbol::index).orElse(-1);
      tokens.add(new int[] {terminal, token.span().start(), token.span().end()});
    }
    boolean cut = run.moves().size() > MAX_MOVES;
    Source shown =
        cut
            ? Source.of(input.name(), input.text().substring(0, tokens.get(tokens.size() - 1)[2]))
            : input;
    return new ParseContents(
        FileContents.of(shown, List.of(), run.diagnostics()),
        tokens,
        run.moves().stream()
            .limit(MAX_MOVES)
            .map(node -> new int[] {numbers.getOrDefault(node.rule(), -1), node.state()})
            .toList(),
        cut ? "cut" : run.tree() == null ? "error" : "accept");
  }
}
