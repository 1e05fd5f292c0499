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

  static Optional<Diagnostic> explain(ErrorPoint point) {
    return neverOpened(point)
        .or(
            () ->
                point
                    .innermost()
                    .filter(open -> isNeverClosed(open, point))
                    .map(open -> neverClosed(open, point)));
  }

  private static Optional<Diagnostic> neverOpened(ErrorPoint point) {
    Construct closed = Construct.enclosedBy(point.kind(0)).orElse(null);
    boolean lacksOperand = point.expectsExpression() && !point.expects(TokenKind.VAL);
    if (closed == null || count(point, closed) > 0 || lacksOperand) {
      return Optional.empty();
    }
    Open open = point.innermost().filter(each -> each.construct().encloses()).orElse(null);
    String found = "`" + point.text(0) + "`";
    if (open != null && lacksCloser(open, point)) {
      String closer = "`" + open.construct().closer.spelling() + "`";
      return Optional.of(
          Diagnostic.error(point.found().span(), "expected " + closer + ", but found " + found)
              .label(point.lines.token(open.at()).span(), "this needs its " + closer));
    }
    Diagnostic error =
        Diagnostic.error(
            point.found().span(),
            "this " + found + " has no `" + closed.opener.spelling() + "` to close");
    return Optional.of(
        closed == Construct.MATCH
            ? error.hint(
                "only a `match` has an `end`; braces group the body of an `if`, a `while` or a `fun`")
            : error);
  }

  /** A block or a match counts as unclosed only if the offending token cannot be inside it. */
  private static boolean isNeverClosed(Open open, ErrorPoint point) {
    Construct construct = open.construct();
    boolean outside =
        point.is(TokenKind.EOF)
            || Construct.enclosedBy(point.kind(0)).isPresent()
            || (construct == Construct.BLOCK
                ? point.isAtMargin()
                : point.is(
                        TokenKind.SEMICOLON,
                        TokenKind.THEN,
                        TokenKind.DO,
                        TokenKind.IN,
                        TokenKind.ELSE,
                        TokenKind.WITH,
                        TokenKind.LBRACE,
                        TokenKind.EQUALS,
                        TokenKind.COMMA)
                    || point.startsLine());
    return construct.encloses()
        && point.expects(construct.closer)
        && outside
        && lacksCloser(open, point);
  }

  private static boolean lacksCloser(Open open, ErrorPoint point) {
    Construct construct = open.construct();
    return point.lines.closersFrom(point.at, construct) < count(point, construct);
  }

  private static long count(ErrorPoint point, Construct construct) {
    return point.unfinished.stream().filter(open -> open.construct() == construct).count();
  }

  private static Diagnostic neverClosed(Open open, ErrorPoint point) {
    TokenLines lines = point.lines;
    Construct construct = open.construct();
    String closer = "`" + construct.closer.spelling() + "`";
    String message =
        construct == Construct.MATCH
            ? "this `match` has no `end`"
            : "this `" + construct.opener.spelling() + "` is never closed";
    Deque<Integer> openers = new ArrayDeque<>();
    // If an inner one took this one's closer, that closer is indented less than it should be.
    for (int at = open.at(); at < point.at; at++) {
      if (lines.kind(at) == construct.opener) {
        openers.push(at);
      } else if (lines.kind(at) == construct.closer && openers.size() > 1) {
        int opener = openers.pop();
        if (lines.startsLine(at) && lines.indentation(at) < lines.indentation(opener)) {
          return Diagnostic.error(lines.token(opener).span(), message)
              .label(
                  lines.token(at).span(),
                  "by its indentation, this " + closer + " belongs to an outer one");
        }
      }
    }
    Diagnostic error = Diagnostic.error(lines.token(open.at()).span(), message);
    int stray = open.at() + 1;
    while (stray < point.at && !(lines.isAtMargin(stray) && lines.kind(stray) == TokenKind.FUN)) {
      stray++;
    }
    return stray < point.at
        ? error.label(lines.token(stray).span(), "expected " + closer + " before this")
        : error.label(point.gap(), "expected " + closer + " by here");
  }
}
