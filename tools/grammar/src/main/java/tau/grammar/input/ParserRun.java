package tau.grammar.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tau.grammar.flex.Alphabet;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.lalr.ParseAction;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;
import tau.source.Wording;

/** The LR algorithm on CUP's table, as far as the first error. It runs no action. */
public final class ParserRun {
  /** A grammar with a cycle of rules can reduce for ever. */
  private static final int MAX_IDLE_REDUCTIONS = 10_000;

  private static final int STACK_SHOWN = 44;
  private static final int MAX_EXPECTED = 30;

  private final LalrAutomaton automaton;
  private final TokenTexts texts;
  private final List<ParseNode> stack = new ArrayList<>();
  private final List<ParseNode> moves = new ArrayList<>();
  private final List<Lexeme> tokens;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Span end;
  private boolean accepted;

  public ParserRun(LalrAutomaton automaton, TokenTexts texts, LexerRun lexed, Source input) {
    this.automaton = automaton;
    this.texts = texts;
    tokens = lexed.lexemes().stream().filter(lexeme -> lexeme.terminal() != null).toList();
    end = tokens.isEmpty() ? input.span(0, 0) : tokens.get(tokens.size() - 1).span().after();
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
    int movesBefore = moves.size();
    Diagnostic error = canShift(terminal) ? null : syntaxError(terminal, span);
    ParseAction action = automaton.action(state(), terminal);
    while (action instanceof ParseAction.Reduce reduce) {
      if (moves.size() - movesBefore > MAX_IDLE_REDUCTIONS) {
        moves.subList(movesBefore + 10, moves.size()).clear();
        throw Diagnostic.error(span, "the parser reduces for ever here")
            .label(reduce.rule().span(), "this rule is part of a cycle")
            .rejection();
      }
      reduce(reduce.rule(), span);
      action = automaton.action(state(), terminal);
    }
    if (!(action instanceof ParseAction.Shift shift)) {
      throw requireNonNull(error).rejection();
    }
    accepted = terminal.equals(GrammarSymbol.EOF);
    if (!accepted) {
      push(new ParseNode(terminal, null, List.of(), span, shift.state()));
    }
  }

  private void reduce(Production rule, Span next) {
    List<ParseNode> handle = stack.subList(stack.size() - rule.length(), stack.size());
    List<ParseNode> children = List.copyOf(handle);
    handle.clear();
    Span span = next.source().span(next.start(), next.start());
    for (ParseNode child : children) {
      if (child.span().end() > child.span().start()) {
        span = span.end() > span.start() ? span.to(child.span()) : child.span();
      }
    }
    push(new ParseNode(rule.lhs(), rule, children, span, automaton.successor(state(), rule.lhs())));
  }

  private void push(ParseNode node) {
    stack.add(node);
    moves.add(node);
  }

  private int state() {
    return stateAt(stack.size());
  }

  private int stateAt(int depth) {
    return depth == 0 ? 0 : stack.get(depth - 1).state();
  }

  /** Plays the reductions on a copy of the stack's top, since an LALR row may promise too much. */
  private boolean canShift(GrammarSymbol terminal) {
    int depth = stack.size();
    Deque<Integer> above = new ArrayDeque<>();
    ParseAction action = automaton.action(state(), terminal);
    for (int i = 0; i < MAX_IDLE_REDUCTIONS + stack.size(); i++) {
      if (!(action instanceof ParseAction.Reduce reduce)) {
        return action != null;
      }
      for (int popped = 0; popped < reduce.rule().length(); popped++) {
        depth -= above.poll() == null ? 1 : 0;
      }
      int under = above.isEmpty() ? stateAt(depth) : above.element();
      above.push(automaton.successor(under, reduce.rule().lhs()));
      action = automaton.action(above.element(), terminal);
    }
    return false;
  }

  private Diagnostic syntaxError(GrammarSymbol terminal, Span span) {
    List<String> expected =
        automaton.grammar().terminals().stream()
            .filter(each -> !each.equals(GrammarSymbol.ERROR) && canShift(each))
            .map(this::describe)
            .toList();
    String found =
        terminal.equals(GrammarSymbol.EOF)
            ? "end of file"
            : "`" + Alphabet.visible(span.text()) + "`";
    List<String> shown =
        new ArrayList<>(expected.subList(0, Math.min(expected.size(), MAX_EXPECTED)));
    if (expected.size() > MAX_EXPECTED) {
      shown.add(expected.size() - MAX_EXPECTED + " more");
    }
    Diagnostic error = Diagnostic.error(span, "syntax error: unexpected " + found);
    return error.note(
        shown.isEmpty() ? "nothing can stand here" : "expected " + Wording.list(shown, "or"));
  }

  private String describe(GrammarSymbol terminal) {
    return terminal.equals(GrammarSymbol.EOF) ? "the end of the file" : texts.describe(terminal);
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
    return accepted ? stack.get(0) : null;
  }

  /** A line for each move: the state, the top of the stack, the next token and what is done. */
  public String text() {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("state", "stack", "next", "move")));
    List<ParseNode> replayed = new ArrayList<>();
    int shifted = 0;
    for (ParseNode node : moves) {
      Production rule = node.rule();
      String move =
          rule == null ? "shift" : "reduce " + rule + "  (line " + rule.span().line() + ")";
      rows.add(row(replayed, shifted, move));
      replayed.subList(replayed.size() - node.children().size(), replayed.size()).clear();
      replayed.add(node);
      shifted += rule == null ? 1 : 0;
    }
    rows.add(row(replayed, shifted, accepted ? "accept" : "error"));
    return TextColumns.aligned(rows);
  }

  private List<String> row(List<ParseNode> nodes, int shifted, String move) {
    String top = "";
    for (int i = nodes.size() - 1; i >= 0; i--) {
      String name = nodes.get(i).symbol().toString();
      if (top.length() + name.length() > STACK_SHOWN && !top.isEmpty()) {
        top = "… " + top;
        break;
      }
      top = name + " " + top;
    }
    String state = String.valueOf(nodes.isEmpty() ? 0 : nodes.get(nodes.size() - 1).state());
    String next = shifted < tokens.size() ? tokens.get(shifted).span().excerpt(12) : "<EOF>";
    return List.of(state, top.strip(), Alphabet.visible(next), move);
  }
}
