package tau.lexer;

import java.util.HexFormat;
import tau.source.Diagnostic;
import tau.source.Span;

/** Finds the value of a String or Char literal, or rejects one that has none. */
final class Quotes {
  private static final String ESCAPES = "ntr\\\"'";
  private static final String ESCAPED = "\n\t\r\\\"'";
  private static final int UNICODE_ESCAPE_LENGTH = 6;

  private Quotes() {}

  static String string(Span literal) {
    String text = literal.source().text();
    StringBuilder value = new StringBuilder();
    int at = literal.start() + 1;
    while (at < literal.end() - 1) {
      char c = text.charAt(at);
      if (c == '\uFFFD') {
        throw LexicalErrors.notUtf8(literal.source().span(at, at + 1)).rejection();
      } else if (c != '\\') {
        value.append(c);
        at++;
      } else if (ESCAPES.indexOf(text.charAt(at + 1)) >= 0) {
        value.append(ESCAPED.charAt(ESCAPES.indexOf(text.charAt(at + 1))));
        at += 2;
      } else if (isUnicodeEscape(text, at)) {
        value.append((char) HexFormat.fromHexDigits(text, at + 2, at + UNICODE_ESCAPE_LENGTH));
        at += UNICODE_ESCAPE_LENGTH;
      } else {
        throw badEscape(literal.source().span(at, text.offsetByCodePoints(at, 2))).rejection();
      }
    }
    return value.toString();
  }

  static Character character(Span literal) {
    String value = string(literal);
    if (value.length() == 1) {
      return value.charAt(0);
    }
    if (value.isEmpty()) {
      throw Diagnostic.error(literal, "a Char cannot be empty")
          .hint("the empty String is `\"\"`, and a single quote is `'\\''`")
          .rejection();
    }
    String message =
        value.codePointCount(0, value.length()) == 1
            ? "this character does not fit in a Char, which is one UTF-16 unit"
            : "single quotes hold one character";
    String inside = literal.source().span(literal.start() + 1, literal.end() - 1).excerpt(40);
    throw Diagnostic.error(literal, message)
        .hint("a String takes double quotes: `\"" + inside + "\"`")
        .rejection();
  }

  /** The closing quote is not a digit, so this never reads past it. */
  private static boolean isUnicodeEscape(String text, int at) {
    boolean matches = text.charAt(at + 1) == 'u';
    for (int i = 2; matches && i < UNICODE_ESCAPE_LENGTH; i++) {
      matches = HexFormat.isHexDigit(text.charAt(at + i));
    }
    return matches;
  }

  private static Diagnostic badEscape(Span escape) {
    String message =
        escape.text().equals("\\u")
            ? "`\\u` needs four hexadecimal digits, as in `\\u00e9`"
            : "`" + escape.text() + "` is not an escape";
    return Diagnostic.error(escape, message)
        .note("The escapes are \\n \\t \\r \\\\ \\\" \\' and \\uXXXX.")
        .hint("for a backslash itself, write `\\\\`");
  }
}
