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

/** Chooses the message for an obstacle: the likeliest cause, or else what was expected there. */
final class SyntaxErrors {
  private SyntaxErrors() {}

  static Diagnostic explain(Obstacle obstacle) {
    return ForeignWords.explain(obstacle)
        .or(() -> chainedComparison(obstacle))
        .or(() -> reservedOperator(obstacle))
        .or(() -> reservedWord(obstacle))
        .or(() -> Brackets.explain(obstacle))
        .orElseGet(
            () ->
                lacksSemicolon(obstacle)
                    ? Misuse.missingSemicolon(obstacle.gap())
                    : unexpected(obstacle));
  }

  /** Whether the obstacle starts a line of a block, and could start its next item. */
  static boolean lacksSemicolon(Obstacle obstacle) {
    return obstacle.startsLine()
        && obstacle.fitsAfter(SEMICOLON)
        && Brackets.explain(obstacle).isEmpty();
  }

  private static Optional<Diagnostic> chainedComparison(Obstacle obstacle) {
    if (!obstacle.is(EQ, NE, LT, LE, GT, GE) || !obstacle.followsExpression()) {
      return Optional.empty();
    }
    return Optional.of(
        Diagnostic.error(obstacle.found().span(), "comparisons do not chain")
            .hint("write `a < b && b < c` for `a < b < c`, or add parentheses"));
  }

  private static Optional<Diagnostic> reservedOperator(Obstacle obstacle) {
    boolean declaring = obstacle.expects(OPERATOR) && obstacle.expected.size() == 1;
    boolean symbol = obstacle.kind(0).spelling().matches("[^\\w(){}\\[\\],;]+");
    if (!declaring || !symbol || (obstacle.is(EQUALS) && obstacle.kind(1) != EQUALS)) {
      return Optional.empty();
    }
    String message = "`" + obstacle.text(0) + "` is built in, and cannot be declared";
    return Optional.of(
        Diagnostic.error(obstacle.found().span(), message)
            .hint("choose a new symbol, such as `<+>`"));
  }

  /** A keyword is taken for a name where the token after it shows that one was meant. */
  private static Optional<Diagnostic> reservedWord(Obstacle obstacle) {
    boolean binding =
        obstacle.expects(NAME) && !obstacle.expectsExpression() && !obstacle.followsExpression();
    if (!binding
        || !obstacle.kind(0).isKeyword()
        || obstacle.startsLine()
        || obstacle.kind(1) == ARROW
        || !obstacle.fitsInPlaceOfName()) {
      return Optional.empty();
    }
    String word = obstacle.text(0);
    return Optional.of(
        Diagnostic.error(
                obstacle.found().span(), "`" + word + "` is a keyword, and cannot be a name")
            .hint("choose another, such as `" + word + "_`"));
  }

  private static Diagnostic unexpected(Obstacle obstacle) {
    String message =
        "expected "
            + Expectation.expected(obstacle)
            + ", but found "
            + Expectation.found(obstacle.found());
    Span found = obstacle.found().span();
    Diagnostic error = Diagnostic.error(found, message);
    // What is missing at the end of a declaration is missing there, not at the start of the next.
    if (obstacle.at > obstacle.start()
        && obstacle.isAtMargin()
        && Page.DECLARATION_STARTS.contains(obstacle.kind(0))) {
      error =
          Diagnostic.error(obstacle.gap(), message)
              .label(found, "the next declaration starts here");
    } else if (obstacle.startsLine() && obstacle.expectsExpression() && !obstacle.expects(VAL)) {
      error =
          error.label(
              obstacle.page.token(obstacle.at - 1).span(), "an expression must follow this");
    }
    Open open = obstacle.innermost().orElse(null);
    if (open != null && awaitsDistantWord(open, obstacle)) {
      String closer = open.construct().closer.spelling();
      error = error.label(obstacle.page.token(open.at()).span(), "this needs its `" + closer + "`");
    }
    return Hints.advise(obstacle).map(error::hint).orElse(withExample(error, obstacle));
  }

  private static boolean awaitsDistantWord(Open open, Obstacle obstacle) {
    Construct construct = open.construct();
    return !construct.encloses()
        && construct.closer.isKeyword()
        && obstacle.expects(construct.closer)
        && obstacle.page.line(open.at()) < obstacle.page.line(obstacle.at);
  }

  /** Shows how the construct at hand is written, unless the trouble is in an expression of it. */
  private static Diagnostic withExample(Diagnostic error, Obstacle obstacle) {
    Construct construct = obstacle.innermost().map(Open::construct).orElse(Construct.BLOCK);
    if (construct.isBracket() || obstacle.expectsExpression()) {
      return error;
    }
    return error.hint("the form is `" + construct.example + "`");
  }
}
