package tau.grammar.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import tau.grammar.input.Lexeme;
import tau.grammar.input.ParseNode;
import tau.grammar.input.ParserRun;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.source.Source;
import tau.util.Lists;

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

    List<int[]> tokens = new ArrayList<>();
    for (Lexeme token : run.tokens().subList(0, Math.min(run.tokens().size(), MAX_MOVES + 1))) {
      int terminal =
          grammar.symbol(requireNonNull(token.terminal())).map(GrammarSymbol::index).orElse(-1);
      tokens.add(new int[] {terminal, token.span().start(), token.span().end()});
    }
    boolean cut = run.moves().size() > MAX_MOVES;
    String text = cut ? input.text().substring(0, Lists.last(tokens)[2]) : input.text();
    FileContents file =
        FileContents.of(Source.of(input.name(), text), List.of(), run.diagnostics());
    List<ParseNode> shown = cut ? run.moves().subList(0, MAX_MOVES) : run.moves();
    List<int[]> moves = Lists.map(shown, n -> new int[] {grammar.indexOf(n.rule()), n.state()});
    String ending = cut ? "cut" : run.tree() == null ? "error" : "accept";
    return new ParseContents(file, tokens, moves, ending);
  }
}
