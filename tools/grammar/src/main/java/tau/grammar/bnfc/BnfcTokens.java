package tau.grammar.bnfc;

import tau.grammar.rules.WordCursor;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/** The words of a {@code .cf} file. */
final class BnfcTokens extends WordCursor {

  BnfcTokens(Source source) {
    super(source);
    for (int at = 0; at < text.length(); ) {
      at = scan(at);
    }
  }

  private int scan(int start) {
    char first = text.charAt(start);
    int end = text.offsetByCodePoints(start, 1);
    if (" \t\f\r\n".indexOf(first) >= 0) {
      return end;
    } else if (text.startsWith("--", start)) {
      return source.lineSpan(source.line(start)).end();
    } else if (text.startsWith("{-", start)) {
      int close = text.indexOf("-}", start + 2);
      return close >= 0 ? close + 2 : unclosed(start, text.length(), "comment has no `-}`");
    } else if (first == '"' || first == '\'') {
      int lineEnd = source.lineSpan(source.line(start)).end();
      while (end < lineEnd && text.charAt(end) != first) {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      if (end++ >= lineEnd) {
        return unclosed(start, lineEnd, "text has no closing quote");
      }
    } else if (text.startsWith("::=", start)) {
      end = start + 3;
    } else if (Character.isLetterOrDigit(first)) {
      while (end < text.length()
          && (Character.isLetterOrDigit(text.charAt(end)) || text.charAt(end) == '_')) {
        end++;
      }
    }
    tokens.add(source.span(start, end));
    return end;
  }

  private int unclosed(int start, int end, String problem) {
    found.add(Diagnostic.error(source.span(start, start + 1), "this " + problem));
    return end;
  }

  Span name(String what) {
    return takeIf(Character.isLetter(initial(0)), what);
  }

  /** Takes a text in double quotes, and gives what it stands for. */
  String string() {
    return unquoted(takeIf(initial(0) == '"', "a text in double quotes"));
  }

  static String unquoted(Span literal) {
    String quoted = literal.text();
    StringBuilder value = new StringBuilder();
    for (int i = 1; i < quoted.length() - 1; i++) {
      boolean escaped = quoted.charAt(i) == '\\';
      char c = quoted.charAt(escaped ? ++i : i);
      int control = escaped ? "ntrf".indexOf(c) : -1;
      value.append(control >= 0 ? "\n\t\r\f".charAt(control) : c);
    }
    return value.toString();
  }
}
