package tau.parser;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import tau.lexer.TokenKind;
import tau.parser.Construct.Open;
import tau.source.Diagnostic;

/** The messages for a bracket or a {@code match} that is never closed, or was never opened. */
final class Brackets {
  private Brackets() {}

  static Optional<Diagnostic> explain(Obstacle obstacle) {
    return neverOpened(obstacle)
        .or(
            () ->
                obstacle
                    .innermost()
                    .filter(open -> isNeverClosed(open, obstacle))
                    .map(open -> neverClosed(open, obstacle)));
  }

  private static Optional<Diagnostic> neverOpened(Obstacle obstacle) {
    Construct closed = Construct.enclosedBy(obstacle.kind(0)).orElse(null);
    boolean lacksOperand = obstacle.expectsExpression() && !obstacle.expects(TokenKind.VAL);
    if (closed == null || count(obstacle, closed) > 0 || lacksOperand) {
      return Optional.empty();
    }
    Open open = obstacle.innermost().filter(each -> each.construct().encloses()).orElse(null);
    String found = "`" + obstacle.text(0) + "`";
    if (open != null && lacksCloser(open, obstacle)) {
      String closer = "`" + open.construct().closer.spelling() + "`";
      return Optional.of(
          Diagnostic.error(obstacle.found().span(), "expected " + closer + ", but found " + found)
              .label(obstacle.page.token(open.at()).span(), "this needs its " + closer));
    }
    Diagnostic error =
        Diagnostic.error(
            obstacle.found().span(),
            "this " + found + " has no `" + closed.opener.spelling() + "` to close");
    return Optional.of(
        closed == Construct.MATCH
            ? error.hint(
                "only a `match` has an `end`; braces group the body of an `if`, a `while` or a `fun`")
            : error);
  }

  /** A block or a match is not blamed until the obstacle is plainly outside it. */
  private static boolean isNeverClosed(Open open, Obstacle obstacle) {
    Construct construct = open.construct();
    boolean outside =
        obstacle.is(TokenKind.EOF)
            || Construct.enclosedBy(obstacle.kind(0)).isPresent()
            || (construct == Construct.BLOCK
                ? obstacle.isAtMargin()
                : obstacle.is(
                        TokenKind.SEMICOLON,
                        TokenKind.THEN,
                        TokenKind.DO,
                        TokenKind.IN,
                        TokenKind.ELSE,
                        TokenKind.WITH,
                        TokenKind.LBRACE,
                        TokenKind.EQUALS,
                        TokenKind.COMMA)
                    || obstacle.startsLine());
    return construct.encloses()
        && obstacle.expects(construct.closer)
        && outside
        && lacksCloser(open, obstacle);
  }

  private static boolean lacksCloser(Open open, Obstacle obstacle) {
    Construct construct = open.construct();
    return obstacle.page.closersFrom(obstacle.at, construct) < count(obstacle, construct);
  }

  private static long count(Obstacle obstacle, Construct construct) {
    return obstacle.unfinished.stream().filter(open -> open.construct() == construct).count();
  }

  private static Diagnostic neverClosed(Open open, Obstacle obstacle) {
    Page page = obstacle.page;
    Construct construct = open.construct();
    String closer = "`" + construct.closer.spelling() + "`";
    String message =
        construct == Construct.MATCH
            ? "this `match` has no `end`"
            : "this `" + construct.opener.spelling() + "` is never closed";
    Deque<Integer> openers = new ArrayDeque<>();
    // If an inner one took this one's closer, that closer is indented less than it should be.
    for (int at = open.at(); at < obstacle.at; at++) {
      if (page.kind(at) == construct.opener) {
        openers.push(at);
      } else if (page.kind(at) == construct.closer && openers.size() > 1) {
        int opener = openers.pop();
        if (page.startsLine(at) && page.indentation(at) < page.indentation(opener)) {
          return Diagnostic.error(page.token(opener).span(), message)
              .label(
                  page.token(at).span(),
                  "by its indentation, this " + closer + " belongs to an outer one");
        }
      }
    }
    Diagnostic error = Diagnostic.error(page.token(open.at()).span(), message);
    int stray = open.at() + 1;
    while (stray < obstacle.at && !(page.isAtMargin(stray) && page.kind(stray) == TokenKind.FUN)) {
      stray++;
    }
    return stray < obstacle.at
        ? error.label(page.token(stray).span(), "expected " + closer + " before this")
        : error.label(obstacle.gap(), "expected " + closer + " by here");
  }
}
