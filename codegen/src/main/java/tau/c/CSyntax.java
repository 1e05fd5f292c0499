package tau.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import tau.util.Lists;

/** Writes the small pieces of C: calls, constants, and a user's text as a literal or a comment. */
final class CSyntax {
  static final String UNIT = "UNIT";

  private CSyntax() {}

  static String call(String function, List<String> arguments) {
    return function + "(" + Lists.join(", ", arguments, CSyntax::bare) + ")";
  }

  static String call(String function, String first, List<String> rest) {
    return call(function, Lists.concat(List.of(first), rest));
  }

  /** Every operator has parentheses of its own, so C's precedence never comes into it. */
  static String infix(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }

  static String cast(CType type, String value) {
    return "((" + type + ")" + value + ")";
  }

  /** Without the outermost parentheses. A leading one always closes at the very end. */
  static String bare(String expression) {
    return expression.startsWith("(")
        ? expression.substring(1, expression.length() - 1)
        : expression;
  }

  /** Any constant but a String or a Num. */
  static String constant(Object value) {
    if (value instanceof Integer number) {
      return number == Integer.MIN_VALUE ? "INT32_MIN" : number.toString();
    }
    if (value instanceof Long number) {
      return number == Long.MIN_VALUE ? "INT64_MIN" : number + "L";
    }
    if (value instanceof Double number) {
      return number.isNaN() ? "NAN" : number.toString().replace("Infinity", "HUGE_VAL");
    }
    if (value instanceof Character unit) {
      boolean plain = unit >= ' ' && unit <= '~' && "'\\()".indexOf(unit) < 0;
      return plain ? "'" + unit + "'" : Integer.toString(unit);
    }
    return value instanceof Boolean ? value.toString() : UNIT;
  }

  static String utf16(String text) {
    return "u" + quoted(text);
  }

  static String utf8(String text) {
    return quoted(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  /** A hexadecimal escape takes all the digits after it, and {@code ??} may start a trigraph. */
  private static String quoted(String units) {
    StringBuilder out = new StringBuilder("\"");
    char previous = ' ';
    for (int i = 0; i < units.length(); i++) {
      char c = units.charAt(i);
      if (c == '\n') {
        out.append("\\n");
      } else if (!isPrintable(c)) {
        out.append("\\x").append(Integer.toHexString(c));
      } else if (c == '"' || c == '\\' || (c == '?' && previous == '?')) {
        out.append('\\').append(c);
      } else {
        boolean endsEscape = !isPrintable(previous) && previous != '\n';
        out.append(endsEscape && Character.digit(c, 16) >= 0 ? "\" \"" : "").append(c);
      }
      previous = c;
    }
    return out.append('"').toString();
  }

  private static boolean isPrintable(char c) {
    return c >= ' ' && c <= '~';
  }

  /** Nothing in the text may end the comment, start another, or be a trigraph or a control. */
  static String comment(String text) {
    String safe =
        text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", " ")
            .replaceAll("(?<=\\*)(?=/)|(?<=/)(?=\\*)|(?<=\\?)(?=\\?)", " ");
    return "/* " + safe + " */";
  }
}
