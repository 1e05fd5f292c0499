package tau.lexer;

import tau.source.Rejection;
import tau.source.Source;

/** Lists the tokens of a source, one a line: its place, its kind and its text. */
public final class TokenPrinter {
  private static final int PLACE_WIDTH = 8;
  private static final int KIND_WIDTH = 11;

  private TokenPrinter() {}

  /** Throws a {@link Rejection} if some text is not a token. */
  public static String print(Source source) {
    Lexer.Result lexed = Lexer.scan(source);
    Rejection.throwIfAny(lexed.errors());
    StringBuilder out = new StringBuilder();
    int line = 0;
    int column = 0;
    int previous = 0;
    for (Token token : lexed.tokens()) {
      // Counting on from the token before keeps this linear on a very long line.
      int start = token.span().start();
      boolean sameLine = token.span().line() == line;
      column =
          sameLine ? column + source.text().codePointCount(previous, start) : token.span().column();
      line = token.span().line();
      previous = start;
      String row =
          padded(line + ":" + column, PLACE_WIDTH) + padded(token.kind().name(), KIND_WIDTH);
      out.append((row + token.span().text()).stripTrailing()).append('\n');
    }
    return out.toString();
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(Math.max(1, width - text.length()));
  }
}
