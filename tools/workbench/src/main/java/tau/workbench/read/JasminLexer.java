package tau.workbench.read;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Splits Jasmin text into lines of tokens. */
final class JasminLexer {
  private static final String ESCAPES = "ntrfb\"'\\";
  private static final String ESCAPED = "\n\t\r\f\b\"'\\";

  private final Source source;
  private final String text;
  private final List<Diagnostic> faults;
  private int at;

  JasminLexer(Source source, List<Diagnostic> faults) {
    this.source = source;
    this.text = source.text();
    this.faults = faults;
  }

  /** The next line that holds a token, or null at the end. */
  @Nullable TokenLine nextLine() {
    List<JasminToken> tokens = new ArrayList<>(4);
    while (at < text.length() && !(isLineEnd(at) && !tokens.isEmpty())) {
      char c = text.charAt(at);
      if (isSpace(c)) {
        at++;
      } else if (c == ';') {
        at = lineEnd(at);
      } else if (text.startsWith("//", at)
          || text.startsWith("/*", at)
          || text.startsWith("# ", at)) {
        skipForeignComment();
      } else if (c == ':' || c == '=') {
        tokens.add(
            new JasminToken(JasminToken.Kind.SYMBOL, String.valueOf(c), source.span(at, ++at)));
      } else {
        tokens.add(c == '"' || c == '“' || c == '„' ? string() : word());
      }
    }
    return tokens.isEmpty() ? null : new TokenLine(tokens, faults);
  }

  /** No-break and zero-width spaces come with text pasted from a handout. */
  private static boolean isSpace(char c) {
    return c <= ' ' || (c > '~' && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
  }

  private boolean isLineEnd(int offset) {
    return offset >= text.length() || text.charAt(offset) == '\n' || text.charAt(offset) == '\r';
  }

  private int lineEnd(int offset) {
    int end = offset;
    while (!isLineEnd(end)) {
      end++;
    }
    return end;
  }

  private void skipForeignComment() {
    Span mark = source.span(at, at + (text.charAt(at) == '#' ? 1 : 2));
    faults.add(
        Diagnostic.error(mark, "`" + mark.text() + "` does not start a comment in Jasmin")
            .hint("a comment starts with `;` and runs to the end of the line"));
    if (faults.size() > JasminReader.MAX_FAULTS) {
      at = text.length();
      return;
    }
    int close = mark.text().equals("/*") ? text.indexOf("*/", at + 2) : -1;
    at = close < 0 ? lineEnd(at) : close + 2;
  }

  private JasminToken word() {
    int start = at;
    while (at < text.length() && !isSpace(text.charAt(at)) && ":=".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    Span span = source.span(start, at);
    String word = span.text();
    if (word.indexOf('\\') >= 0) {
      word = withoutUnicodeEscapes(word);
    }
    return word.length() > 2 && word.startsWith("'") && word.endsWith("'")
        ? new JasminToken(JasminToken.Kind.QUOTED_WORD, word.substring(1, word.length() - 1), span)
        : new JasminToken(JasminToken.Kind.WORD, word, span);
  }

  private static String withoutUnicodeEscapes(String word) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      int code = unicodeEscape(word, i);
      out.append(code < 0 ? word.charAt(i) : (char) code);
      i += code < 0 ? 0 : 5;
    }
    return out.toString();
  }

  /** The character that the six from {@code start} stand for, or -1. */
  private static int unicodeEscape(String text, int start) {
    if (!text.startsWith("\\u", start) || start + 6 > text.length()) {
      return -1;
    }
    String digits = text.substring(start + 2, start + 6);
    return digits.chars().allMatch(HexFormat::isHexDigit) ? Integer.parseInt(digits, 16) : -1;
  }

  private JasminToken string() {
    int start = at;
    int end = closingQuote(start);
    if (text.charAt(start) != '"') {
      faults.add(
          Diagnostic.error(source.span(start, start + 1), "this is a typographic quotation mark")
              .hint("put a plain `\"` at each end of the string"));
      end = lineEnd(start);
    } else if (end < 0) {
      end = lineEnd(start);
      faults.add(
          Diagnostic.error(source.span(start, end), "this string is never closed")
              .hint(
                  "end it with `\"`; inside a string, a line break is `\\n` and a backslash `\\\\`"));
    }
    StringBuilder value = new StringBuilder();
    for (at = start + 1; at < end; ) {
      char c = text.charAt(at++);
      if (c == '\\' && at < end) {
        value.append(escape());
      } else if (c != '\r' || !text.startsWith("\n", at)) {
        value.append(c);
      }
    }
    at = text.startsWith("\"", end) ? end + 1 : end;
    Span span = source.span(start, at);
    if (span.text().indexOf('\uFFFD') >= 0) {
      faults.add(
          Diagnostic.error(span, "this string holds a byte that is not UTF-8")
              .hint(
                  "save the file as UTF-8, or write the character as an escape such as `\\u00e9`"));
    }
    return new JasminToken(JasminToken.Kind.STRING, value.toString(), span);
  }

  /** Jasmin lets a string run over lines. That was meant only if its last quote ends a line. */
  private int closingQuote(int start) {
    boolean sameLine = true;
    int end = start + 1;
    for (; end < text.length() && text.charAt(end) != '"'; end++) {
      end += text.charAt(end) == '\\' ? 1 : 0;
      sameLine &= !isLineEnd(end);
    }
    if (end >= text.length()) {
      return -1;
    } else if (sameLine) {
      return end;
    }
    String rest = text.substring(end + 1, lineEnd(end)).strip();
    return rest.isEmpty() || (rest.startsWith(";") && !rest.contains("\"")) ? end : -1;
  }

  /** Reads what follows a backslash. */
  private char escape() {
    int start = at - 1;
    int code = unicodeEscape(text, start);
    if (code >= 0) {
      at = start + 6;
      return (char) code;
    }
    int octal = 0;
    while (at < Math.min(start + 4, text.length())
        && octal < 32
        && "01234567".indexOf(text.charAt(at)) >= 0) {
      octal = 8 * octal + text.charAt(at++) - '0';
    }
    if (at > start + 1) {
      return (char) octal;
    }
    int known = ESCAPES.indexOf(text.charAt(at++));
    Span span = source.span(start, at);
    if (known < 0 && !reportedOnLine(span)) {
      faults.add(
          Diagnostic.error(span, "`" + span.text().strip() + "` is not an escape")
              .note(
                  "The escapes are \\n \\t \\r \\f \\b \\\" \\' \\\\, octal \\123, and \\u with four hex digits.")
              .hint("write `\\\\` for a backslash"));
    }
    return known < 0 ? '?' : ESCAPED.charAt(known);
  }

  private boolean reportedOnLine(Span span) {
    return !faults.isEmpty() && Lists.last(faults).span().line() == span.line();
  }
}
