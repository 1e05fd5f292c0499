package tau.parser;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.parser.Construct.Open;
import tau.source.Span;
import tau.util.Lists;

/** The parser's state at a syntax error: the offending token, and what could have come instead. */
final class ErrorPoint {
  /** How many tokens past the offending token a repair is tried, at most. */
  private static final int HORIZON = 200;

  final TokenLines lines;
  final int at;

  /** Exactly the tokens that could stand here: each is tried, as CUP's own list leaves some out. */
  final Set<TokenKind> expected = EnumSet.noneOf(TokenKind.class);

  /** The innermost first. */
  final List<Open> unfinished;

  /** The stack before each token since the parser last started, ending with this one. */
  private final List<StackNode> history;

  ErrorPoint(TokenLines lines, int at, List<StackNode> history) {
    this.lines = lines;
    this.at = at;
    this.history = history;
    this.unfinished = Construct.unfinished(stack());
    for (TokenKind kind : TokenKind.values()) {
      if (Automaton.attempt(stack(), kind) != null) {
        expected.add(kind);
      }
    }
  }

  StackNode stack() {
    return stackBefore(at);
  }

  private StackNode stackBefore(int index) {
    return history.get(index - start());
  }

  /** The token at which the parser last started. */
  int start() {
    return at - history.size() + 1;
  }

  Token found() {
    return lines.token(at);
  }

  /** The kind of the token so many places after the offending token, or before it if negative. */
  TokenKind kind(int offset) {
    return lines.kind(at + offset);
  }

  String text(int offset) {
    return lines.token(at + offset).span().excerpt(30);
  }

  boolean is(TokenKind... kinds) {
    return List.of(kinds).contains(kind(0));
  }

  /** Whether the tokens just before the offending token are these. */
  boolean follows(TokenKind... kinds) {
    for (int i = 0; i < kinds.length; i++) {
      if (kind(i - kinds.length) != kinds[i]) {
        return false;
      }
    }
    return true;
  }

  boolean expects(TokenKind kind) {
    return expected.contains(kind);
  }

  boolean expectsExpression() {
    return expects(TokenKind.FN);
  }

  boolean expectsPattern() {
    return expects(TokenKind.UNDERSCORE);
  }

  boolean expectsType() {
    return expects(TokenKind.NAME) && expects(TokenKind.LPAREN) && !expects(TokenKind.INT);
  }

  boolean followsExpression() {
    return expects(TokenKind.OR);
  }

  boolean followsPattern() {
    return expects(TokenKind.CONS) && !followsExpression();
  }

  /** Whether the file could end here. */
  boolean isAtTopLevel() {
    return expects(TokenKind.EOF);
  }

  Optional<Open> innermost() {
    return unfinished.stream().findFirst();
  }

  /** Whether the innermost unfinished construct is one of these. */
  boolean isIn(Construct... constructs) {
    return innermost().filter(open -> List.of(constructs).contains(open.construct())).isPresent();
  }

  /** Whether the offending token is in the head of a construct, or in the brackets of that head. */
  boolean isInHeadOf(Construct... constructs) {
    Open open = Lists.find(unfinished, each -> each.construct() != Construct.PARENTHESES);
    return open != null && List.of(constructs).contains(open.construct());
  }

  boolean startsLine() {
    return lines.startsLine(at);
  }

  boolean isAtMargin() {
    return lines.isAtMargin(at);
  }

  /** Whether the token so many places after the offending token has no space before it. */
  boolean touchesPrevious(int offset) {
    return lines.touchesPrevious(at + offset);
  }

  /** The empty span after the token before the offending token. */
  Span gap() {
    return lines.token(at - 1).span().after();
  }

  /** Whether, with a token put in before the offending token, the rest of the line would parse. */
  boolean isMendedByInserting(TokenKind kind) {
    return passesLine(reach(at, kind, at));
  }

  /** Whether, with an earlier token or this one changed, the rest of the line would parse. */
  boolean isMendedByReplacing(int index, TokenKind kind) {
    return passesLine(reach(index, kind, index + 1));
  }

  /**
   * Whether, with a token put in before the offending token, the parser would take the offending
   * token.
   */
  boolean fitsAfter(TokenKind kind) {
    return reach(at, kind, at) > at;
  }

  /**
   * Whether, if the offending token were a name, the parser would take it and the token after it.
   */
  boolean fitsInPlaceOfName() {
    return reach(at, TokenKind.NAME, at + 1) > at + 1;
  }

  /** Where the parser would stop if it read {@code kind} at one place and went on from another. */
  private int reach(int index, TokenKind kind, int resume) {
    StackNode stack = Automaton.attempt(stackBefore(index), kind);
    int next = resume - 1;
    while (stack != null && ++next < Math.min(lines.size(), at + HORIZON)) {
      stack = Automaton.attempt(stack, lines.kind(next));
    }
    return next;
  }

  private boolean passesLine(int stop) {
    return stop > at
        && (stop >= Math.min(lines.size(), at + HORIZON) || lines.line(stop) > lines.line(at));
  }
}
