package tau.grammar.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;

/** The LR algorithm on CUP's table, as far as the first error. It runs no action. */
public final class ParserRun {
  /** A cycle of rules can reduce for ever, without the stack getting any lower. */
  private static final int MAX_IDLE_REDUCTIONS = 10_000;

  private static final ParseNode BOTTOM =
      new ParseNode(GrammarSymbol.START, null, List.of(), Span.NONE, 0, null);
  private static final int STACK_SHOWN = 44;
  private static final int MAX_EXPECTED = 30;

  private final LalrAutomaton automaton;
  private final TokenTexts texts;
  private final List<ParseNode> moves = new ArrayList<>();
  private final List<Lexeme> tokens;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Span end;
  private boolean accepted;

  public ParserRun(LalrAutomaton automaton, TokenTexts texts, LexerRun lexed, Source input) {
    this.automaton = automaton;
    this.texts = texts;
    tokens = Lists.filter(lexed.lexemes(), lexeme -> lexeme.terminal() != null);
    end = tokens.isEmpty() ? input.span(0, 0) : Lists.last(tokens).span().after();
    diagnostics.addAll(lexed.diagnostics());
    try {
      parse(!lexed.failed());
    } catch (Rejection rejection) {
      diagnostics.removeIf(Diagnostic::isError);
      diagnostics.addAll(rejection.diagnostics());
    }
  }

  private void parse(boolean toTheEnd) {
    Map<String, GrammarSymbol> terminals = new HashMap<>();
    automaton.grammar().terminals().forEach(terminal -> terminals.put(terminal.name(), terminal));
    for (Lexeme token : tokens) {
      GrammarSymbol terminal = terminals.get(token.terminal());
      if (terminal == null) {
        throw Diagnostic.error(token.span(), "the grammar has no terminal " + token.terminal())
            .label(token.rule().pattern(), "this rule gives it")
            .rejection();
      }
      if (!accepted) {
        feed(terminal, token.span());
      }
    }
    if (toTheEnd && !accepted) {
      feed(GrammarSymbol.EOF, end);
    }
  }

  /** Reduces until the terminal can be shifted. To shift EOF is to accept. */
  private void feed(GrammarSymbol terminal, Span span) {
    ParseNode before = top();
    int movesBefore = moves.size();
    ParseNode top = reduceAll(before, terminal, span, moves);
    Production endless = automaton.reduction(top.state(), terminal);
    if (endless != null) {
      moves.subList(movesBefore + 10, moves.size()).clear();
      throw Diagnostic.error(span, "the parser reduces for ever here")
          .label(endless.span(), "this rule is part of a cycle")
          .rejection();
    }
    int state = automaton.shift(top.state(), terminal);
    if (state < 0) {
      throw syntaxError(before, terminal, span).rejection();
    }
    accepted = terminal.equals(GrammarSymbol.EOF);
    if (!accepted) {
      moves.add(new ParseNode(terminal, null, List.of(), span, state, top));
    }
  }

  private ParseNode top() {
    return moves.isEmpty() ? BOTTOM : Lists.last(moves);
  }

  /** Makes the reductions that come before a terminal, logs them, and gives the new top. */
  private ParseNode reduceAll(
      ParseNode top, GrammarSymbol terminal, Span next, List<ParseNode> log) {
    int aboveLowest = 0;
    int idle = 0;
    Production rule = automaton.reduction(top.state(), terminal);
    while (rule != null && idle <= MAX_IDLE_REDUCTIONS) {
      top = reduce(top, rule, next);
      log.add(top);
      int height = aboveLowest + 1 - rule.length();
      idle = height < 0 ? 0 : idle + 1;
      aboveLowest = Math.max(0, height);
      rule = automaton.reduction(top.state(), terminal);
    }
    return top;
  }

  private ParseNode reduce(ParseNode top, Production rule, Span next) {
    ParseNode[] children = new ParseNode[rule.length()];
    Span span = next.source().span(next.start(), next.start());
    for (int i = children.length - 1; i >= 0; i--) {
      children[i] = top;
      if (top.span().end() > top.span().start()) {
        span = span.end() > span.start() ? top.span().to(span) : top.span();
      }
      top = requireNonNull(top.below());
    }
    int state = automaton.successor(top.state(), rule.lhs());
    return new ParseNode(rule.lhs(), rule, List.of(children), span, state, top);
  }

  /** Each terminal is tried with its reductions, since an LALR row may promise too much. */
  private Diagnostic syntaxError(ParseNode top, GrammarSymbol terminal, Span span) {
    List<String> expected = new ArrayList<>();
    for (GrammarSymbol each : automaton.grammar().terminals()) {
      int state = reduceAll(top, each, span, new ArrayList<>()).state();
      if (!each.equals(GrammarSymbol.ERROR) && automaton.shift(state, each) >= 0) {
        expected.add(each.equals(GrammarSymbol.EOF) ? "the end of the file" : texts.describe(each));
      }
    }
    if (expected.size() > MAX_EXPECTED) {
      String more = expected.size() - MAX_EXPECTED + " more";
      expected = Lists.concat(expected.subList(0, MAX_EXPECTED), List.of(more));
    }
    String found = terminal.equals(GrammarSymbol.EOF) ? "end of file" : Phrases.quoted(span.text());
    String note =
        expected.isEmpty() ? "nothing can stand here" : "expected " + Wording.list(expected, "or");
    return Diagnostic.error(span, "syntax error: unexpected " + found).note(note);
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  public List<Lexeme> tokens() {
    return tokens;
  }

  /** The node that each move pushed: a token for a shift, and a phrase for a reduction. */
  public List<ParseNode> moves() {
    return moves;
  }

  /** Null after an error. */
  public @Nullable ParseNode tree() {
    return accepted ? top() : null;
  }

  /** A line for each move: the state, the top of the stack, the next token and what is done. */
  public String text() {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("state", "stack", "next", "move")));
    int shifted = 0;
    ParseNode top = BOTTOM;
    for (ParseNode node : moves) {
      Production rule = node.rule();
      String move =
          rule == null ? "shift" : "reduce " + rule + "  (line " + rule.span().line() + ")";
      rows.add(row(top, shifted, move));
      top = node;
      shifted += rule == null ? 1 : 0;
    }
    rows.add(row(top, shifted, accepted ? "accept" : "error"));
    return TextColumns.aligned(rows);
  }

  private List<String> row(ParseNode top, int shifted, String move) {
    String stack = "";
    for (ParseNode node = top; node.below() != null; node = node.below()) {
      String name = node.symbol().toString();
      if (stack.length() + name.length() > STACK_SHOWN && !stack.isEmpty()) {
        stack = "… " + stack;
        break;
      }
      stack = name + " " + stack;
    }
    String next = shifted < tokens.size() ? tokens.get(shifted).span().excerpt(12) : "<EOF>";
    return List.of(String.valueOf(top.state()), stack.strip(), Phrases.visible(next), move);
  }
}
