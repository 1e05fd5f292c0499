package tau.grammar.input;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.CompiledLexer;
import tau.grammar.flex.LexAction;
import tau.grammar.flex.LexRule;
import tau.grammar.flex.LexerAnalysis;
import tau.grammar.rules.NameUse;
import tau.grammar.rules.Phrases;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/**
 * An input cut into lexemes, as far as the first error.
 *
 * @param diagnostics that error, and a warning for each rule whose Java had to be guessed at
 */
public record LexerRun(List<Lexeme> lexemes, List<Diagnostic> diagnostics) {
  /** Throws a {@link Rejection} if JFlex refuses the lexer. */
  public static LexerRun of(LexerAnalysis analysis, Source input) {
    CompiledLexer lexer = analysis.lexer();
    if (lexer == null) {
      throw new Rejection(Lists.filter(analysis.diagnostics(), Diagnostic::isError));
    }
    LexerRun run = new LexerRun(new ArrayList<>(), new ArrayList<>());
    try {
      run.scan(lexer, input);
    } catch (Rejection rejection) {
      run.diagnostics.addAll(rejection.diagnostics());
    }
    return run;
  }

  public boolean failed() {
    return Lists.any(diagnostics, Diagnostic::isError);
  }

  private void scan(CompiledLexer lexer, Source input) {
    String text = input.text();
    BitSet doubted = new BitSet();
    BitSet statesHere = new BitSet();
    int main = lexer.mainState();
    int state = 0;
    int opened = -1;
    for (int at = 0; at < text.length(); ) {
      CompiledLexer.Match match = lexer.match(text, at, state);
      if (match == null || statesHere.get(state)) {
        throw stuck(input.span(at, text.offsetByCodePoints(at, 1)), match).rejection();
      }
      LexRule rule = match.rule();
      LexAction action = rule.action();
      int end = Math.max(at, match.end() - action.pushback());
      Span span = input.span(at, end);
      stopIfThrows(rule, span, Phrases.quoted(span.text()));
      if (isDoubtful(action) && !doubted.get(rule.index())) {
        doubted.set(rule.index());
        diagnostics.add(doubt(span, rule));
      }
      // A string is often read in pieces, in a lexical state of its own. Its token has them all.
      boolean gives = action.exit() == LexAction.Exit.RETURNS;
      boolean closes = gives && state != main && opened >= 0 && !action.begins().isEmpty();
      lexemes.add(new Lexeme(closes ? input.span(opened, end) : span, rule));
      opened = gives ? -1 : state == main ? at : opened;
      statesHere.set(state);
      if (end > at) {
        statesHere.clear();
      }
      int entered = lexer.stateAfter(action);
      state = entered < 0 ? state : entered;
      at = end;
    }
    Span end = input.span(text.length(), text.length());
    lexer.endOfFileRule(state).ifPresent(it -> stopIfThrows(it, end, "the end of the file here"));
  }

  private static void stopIfThrows(LexRule rule, Span span, String what) {
    LexAction action = rule.action();
    if (action.exit() == LexAction.Exit.THROWS && action.isCertain() && action.begins().isEmpty()) {
      throw Diagnostic.error(span, "the lexer rejects " + what)
          .label(rule.pattern(), "the action of this rule throws or exits")
          .rejection();
    }
  }

  private static Diagnostic stuck(Span character, CompiledLexer.@Nullable Match match) {
    String shown = Phrases.quoted(character.text());
    return match == null
        ? Diagnostic.error(character, "no rule of the lexer takes " + shown + " here")
        : Diagnostic.error(character, "the lexer never gets past " + shown)
            .label(match.rule().pattern(), "this rule takes no text, again and again");
  }

  private static boolean isDoubtful(LexAction action) {
    return !action.isCertain()
        || (action.exit() == LexAction.Exit.RETURNS && action.terminal() == null);
  }

  private static Diagnostic doubt(Span span, LexRule rule) {
    String terminal = rule.action().terminal();
    String guess = terminal == null ? "to give no token" : "to give " + terminal;
    List<NameUse> begins = rule.action().begins();
    guess += begins.isEmpty() ? "" : ", and to enter " + begins.get(0).name();
    return Diagnostic.warning(span, "what the lexer does here depends on Java that is not run")
        .label(rule.pattern(), "this rule is taken " + guess);
  }

  /** A line for each token: its place, its terminal, its text and its rule. */
  public String text() {
    List<List<String>> rows = new ArrayList<>();
    for (Lexeme lexeme : lexemes) {
      Span span = lexeme.span();
      Span pattern = lexeme.rule().pattern();
      if (lexeme.rule().action().exit() == LexAction.Exit.RETURNS) {
        String terminal = Objects.requireNonNullElse(lexeme.terminal(), "?");
        String rule = "line " + pattern.line() + ": " + pattern.excerpt(40);
        String place = span.line() + ":" + span.column();
        rows.add(List.of(place, terminal, Phrases.visible(span.text()), rule));
      }
    }
    return TextColumns.aligned(rows);
  }
}
