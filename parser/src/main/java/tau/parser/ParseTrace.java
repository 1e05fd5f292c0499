package tau.parser;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.DiagnosticLog;
import tau.source.Host;
import tau.source.Source;
import tau.util.Lists;

/** Lists the parser's shifts and reductions for a file, each with the stack that it leaves. */
public final class ParseTrace extends Automaton {
  private static final int ACTION_WIDTH = 52;
  private static final int STACK_SHOWN = 9;

  private final List<Rule> rules;
  private final StringBuilder out = new StringBuilder();

  private ParseTrace(List<Rule> rules) {
    this.rules = rules;
  }

  /** Throws a {@link tau.source.Rejection} if the file has syntax errors. */
  public static String print(Source source, Host host) {
    DiagnosticLog log = new DiagnosticLog();
    new Parser(log).file(source);
    log.rejectIfErrors();
    return new ParseTrace(Rule.all(host.resource(Rule.GRAMMAR))).trace(Lexer.scan(source).tokens());
  }

  private String trace(List<Token> tokens) {
    row("ACTION", "STACK");
    StackNode stack = Automaton.FILE;
    for (Token token : tokens) {
      stack = Objects.requireNonNull(read(stack, token, 0));
      if (token.kind() != TokenKind.EOF) {
        row("shift   " + token.span().excerpt(30), describe(stack));
      }
    }
    return out.append("accept\n").toString();
  }

  @Override
  StackNode reduce(StackNode stack, int rule) {
    StackNode reduced = super.reduce(stack, rule);
    row("reduce  " + describe(rules.get(rule)), describe(reduced));
    return reduced;
  }

  private void row(String action, String stack) {
    out.append(action).append(" ".repeat(Math.max(2, ACTION_WIDTH - action.length())));
    out.append(stack).append('\n');
  }

  private static String describe(Rule rule) {
    String right = Lists.join(" ", rule.right(), ParseTrace::spell);
    String label = rule.label().isEmpty() ? "" : rule.label() + ". ";
    return label + rule.left() + " ::= " + (right.isEmpty() ? "(empty)" : right);
  }

  private String describe(StackNode stack) {
    Deque<String> symbols = new ArrayDeque<>();
    for (StackNode frame = stack; frame.below != null; frame = frame.below) {
      if (symbols.size() == STACK_SHOWN) {
        symbols.push("...");
        break;
      }
      TokenKind kind = frame.kind;
      symbols.push(kind == null ? rules.get(frame.origin).left() : spell(kind.name()));
    }
    return String.join(" ", symbols);
  }

  /** A terminal with a fixed spelling is shown by it. The other terminals are in capitals. */
  private static String spell(String symbol) {
    if (Character.isLowerCase(symbol.charAt(0))) {
      return symbol;
    }
    String spelling = TokenKind.valueOf(symbol).spelling();
    return spelling.isEmpty() ? symbol : spelling;
  }
}
