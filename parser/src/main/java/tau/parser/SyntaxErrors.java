package tau.parser;

import static tau.lexer.TokenKind.ARROW;
import static tau.lexer.TokenKind.EQ;
import static tau.lexer.TokenKind.EQUALS;
import static tau.lexer.TokenKind.GE;
import static tau.lexer.TokenKind.GT;
import static tau.lexer.TokenKind.LE;
import static tau.lexer.TokenKind.LT;
import static tau.lexer.TokenKind.NAME;
import static tau.lexer.TokenKind.NE;
import static tau.lexer.TokenKind.OPERATOR;
import static tau.lexer.TokenKind.SEMICOLON;
import static tau.lexer.TokenKind.VAL;

import java.util.Optional;
import tau.parser.Construct.Open;
import tau.source.Diagnostic;
import tau.source.Span;

/**
 * Chooses the message for an offending token: the likeliest cause, or else what was expected there.
 */
final class SyntaxErrors {
  private SyntaxErrors() {}

  static Diagnostic explain(ErrorPoint point) {
    return ForeignWords.explain(point)
        .or(() -> chainedComparison(point))
        .or(() -> reservedOperator(point))
        .or(() -> reservedWord(point))
        .or(() -> Brackets.explain(point))
        .orElseGet(
            () ->
                lacksSemicolon(point)
                    ? ActionErrors.missingSemicolon(point.gap())
                    : unexpected(point));
  }

  /** Whether the offending token starts a line of a block, and could start its next item. */
  static boolean lacksSemicolon(ErrorPoint point) {
    return point.startsLine() && point.fitsAfter(SEMICOLON) && Brackets.explain(point).isEmpty();
  }

  private static Optional<Diagnostic> chainedComparison(ErrorPoint point) {
    if (!point.is(EQ, NE, LT, LE, GT, GE) || !point.followsExpression()) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.error(point.found().span(), "comparisons do not chain")
            .hint("write `a < b && b < c` for `a < b < c`, or add parentheses"));
  }

  private static Optional<Diagnostic> reservedOperator(ErrorPoint point) {
    boolean declaring = point.expects(OPERATOR) && point.expected.size() == 1;
    boolean symbol = point.kind(0).spelling().matches("[^\\w(){}\\[\\],;]+");
    if (!declaring || !symbol || (point.is(EQUALS) && point.kind(1) != EQUALS)) {
      return Optional.empty();
    }
    return Optional.of(OperatorErrors.builtIn(point.found().span()));
  }

  /** A keyword is taken for a name where the token after it shows that one was meant. */
  private static Optional<Diagnostic> reservedWord(ErrorPoint point) {
    boolean binding =
        point.expects(NAME) && !point.expectsExpression() && !point.followsExpression();
    if (!binding
        || !point.kind(0).isKeyword()
        || point.startsLine()
        || point.kind(1) == ARROW
        || !point.fitsInPlaceOfName()) {
      return Optional.empty();
    }
    String word = point.text(0);
    return Optional.of(
        Diagnostic.error(point.found().span(), "`" + word + "` is a keyword, and cannot be a name")
            .hint("choose another, such as `" + word + "_`"));
  }

  private static Diagnostic unexpected(ErrorPoint point) {
    String message =
        "expected "
            + Expectation.expected(point)
            + ", but found "
            + Expectation.found(point.found());
    Span found = point.found().span();
    Diagnostic error = Diagnostic.error(found, message);
    // Point at the end of the unfinished declaration, not at the start of the next.
    if (point.at > point.start()
        && point.isAtMargin()
        && TokenLines.DECLARATION_STARTS.contains(point.kind(0))) {
      error =
          Diagnostic.error(point.gap(), message).label(found, "the next declaration starts here");
    } else if (point.startsLine() && point.expectsExpression() && !point.expects(VAL)) {
      error = error.label(point.lines.token(point.at - 1).span(), "an expression must follow this");
    }
    Open open = point.innermost().orElse(null);
    if (open != null && awaitsDistantWord(open, point)) {
      String closer = open.construct().closer.spelling();
      error = error.label(point.lines.token(open.at()).span(), "this needs its `" + closer + "`");
    }
    return SyntaxHints.advise(point).map(error::hint).orElse(withExample(error, point));
  }

  private static boolean awaitsDistantWord(Open open, ErrorPoint point) {
    Construct construct = open.construct();
    return !construct.encloses()
        && construct.closer.isKeyword()
        && point.expects(construct.closer)
        && point.lines.line(open.at()) < point.lines.line(point.at);
  }

  /** Shows how the construct at hand is written, unless the trouble is in an expression of it. */
  private static Diagnostic withExample(Diagnostic error, ErrorPoint point) {
    Construct construct = point.innermost().map(Open::construct).orElse(Construct.BLOCK);
    if (construct.isBracket() || point.expectsExpression()) {
      return error;
    }
    return error.hint("the form is `" + construct.example + "`");
  }
}
