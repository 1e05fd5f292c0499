package tau.lexer;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/** The messages for text that is not a token. */
final class LexicalErrors {
  /** What word processors and typesetters make of Tau's symbols, by the symbol that was meant. */
  private static final Map<String, String> LOOKALIKES =
      Map.ofEntries(
          Map.entry("-", "\u2010\u2011\u2012\u2013\u2014\u2212"),
          Map.entry("*", "\u00D7\u00B7\u2217\u22C5"),
          Map.entry("/", "\u00F7\u2044\u2215"),
          Map.entry("'", "\u2018\u2019\u2032\u00B4"),
          Map.entry("\"", "\u00AB\u00BB\u2033"),
          Map.entry("|", "\u2223\u00A6"),
          Map.entry("<=", "\u2264"),
          Map.entry(">=", "\u2265"),
          Map.entry("!=", "\u2260"),
          Map.entry("->", "\u2192\u21D2\u21A6"),
          Map.entry(":=", "\u2190\u2254"),
          Map.entry("&&", "\u2227"),
          Map.entry("||", "\u2228"),
          Map.entry("!", "\u00AC"));

  private LexicalErrors() {}

  /** For a file with a zero byte. In UTF-16, that is every other byte of ordinary text. */
  static Diagnostic notText(Source source) {
    Span file = Span.wholeFile(source.name());
    String start = source.text().substring(0, Math.min(6, source.text().length()));
    if (start.matches("\uFFFD{0,2}((\0[^\0])+|([^\0]\0)+)")) {
      return Diagnostic.error(file, "this file is in UTF-16, but Tau reads UTF-8")
          .hint("save it again with the encoding UTF-8");
    }
    return Diagnostic.error(file, "this is a binary file, not a Tau program");
  }

  static Diagnostic notUtf8(Span bytes) {
    return Diagnostic.error(bytes, "this character is not in UTF-8")
        .hint("the file may be in Latin-1 or Windows-1252: save it again with the encoding UTF-8");
  }

  static Diagnostic unclosedComment(Span comment) {
    return Diagnostic.error(first(2, comment), "this comment is never closed")
        .hint("end it with `*/`");
  }

  static Diagnostic unclosedString(Span string) {
    Diagnostic error = Diagnostic.error(first(1, string), "this string is never closed");
    if (string.text().matches(".*[\u201C\u201D].*")) {
      return error.hint("a typographic quote does not end a string: type a plain `\"`");
    }
    if (string.text().contains("\\\"")) {
      return error.hint("`\\\"` is a quote inside the string; for a backslash, write `\\\\`");
    }
    return error.hint("end it with `\"` on the same line; `\\n` stands for a line break");
  }

  static Diagnostic unclosedChar(Span character) {
    Diagnostic error = Diagnostic.error(first(1, character), "this single quote is never closed");
    return character.source().text().startsWith("'\\'", character.start())
        ? error.hint("a backslash is written `'\\\\'`")
        : error.hint("a Char is written `'a'`, and a type variable `a`, with no quote");
  }

  static Diagnostic malformedNumber(Span number) {
    String text = number.excerpt(40);
    return Diagnostic.error(number, "`" + text + "` is not a number").hint(numberHint(text));
  }

  private static String numberHint(String text) {
    if (text.startsWith(".") || text.endsWith(".")) {
      String mended = text.startsWith(".") ? "0" + text : text + "0";
      return "a point needs a digit on each side: write `" + mended + "`";
    } else if (text.matches("[0-9_]+l|[0-9_.]+n")) {
      return "the suffix is a capital: write `" + text.toUpperCase(Locale.ROOT) + "`";
    } else if (text.matches("0[xX].*")) {
      return "a hexadecimal number is `0x`, then digits from 0 to 9 and a to f";
    } else if (text.matches("0[oO].*")) {
      return "an octal number is `0o`, then digits from 0 to 7";
    } else if (text.matches("0[bB].*")) {
      return "a binary number is `0b`, then the digits 0 and 1";
    } else if (text.matches("[0-9_.]+[fFdD]|[0-9_.]+L")) {
      return "a Double has a point and no suffix, as in `2.0`; a Long is whole, as in `2L`";
    } else if (text.matches("[0-9_.]+[eE]")) {
      return "an exponent needs digits, as in `1e9`";
    } else if (text.matches("[0-9_.]+")) {
      return "a number has at most one point, and `_` only between digits";
    }
    return "a name cannot start with a digit, and a product needs `*`, as in `2 * x`";
  }

  static Diagnostic typographicQuote(Span quoted) {
    String plain = "\u2018\u2019".contains(first(1, quoted).text()) ? "'" : "\"";
    return Diagnostic.error(first(1, quoted), "this is a typographic quote")
        .hint("it may have been pasted from a handout: type a plain `" + plain + "` at each end");
  }

  static Diagnostic hashComment(Span comment) {
    return Diagnostic.error(first(1, comment), "`#` does not start a comment")
        .hint("a comment is `// ...` or `/* ... */`");
  }

  static Diagnostic range(Span range) {
    return meaningless(range).hint("`range(1, 10)` is the list of the numbers from 1 to 9");
  }

  static Diagnostic strayCharacter(Span stray) {
    String text = stray.text();
    return switch (text.charAt(0)) {
      case '\uFFFD' -> notUtf8(stray);
      case '`' ->
          Diagnostic.error(first(1, stray), "a backquote has no meaning in Tau")
              .hint("a String takes double quotes, and a function is called as `f(a, b)`");
      case '\\' -> meaningless(stray).hint("a function value is written `fn(x) -> x + 1`");
      case '.' ->
          meaningless(stray)
              .hint("there are no methods or fields: write `length(xs)` for `xs.length()`");
      default -> unusualCharacter(stray);
    };
  }

  private static Diagnostic meaningless(Span stray) {
    return Diagnostic.error(stray, "`" + stray.excerpt(20) + "` has no meaning in Tau");
  }

  private static Diagnostic unusualCharacter(Span stray) {
    String text = stray.text();
    int code = text.codePointAt(0);
    String name = Objects.requireNonNullElse(Character.getName(code), "unassigned");
    String described =
        String.format(Locale.ROOT, "U+%04X (%s)", code, name.toLowerCase(Locale.ROOT));
    Diagnostic error =
        Diagnostic.error(stray, "the character " + described + " has no meaning in Tau");
    String meant =
        LOOKALIKES.entrySet().stream()
            .filter(entry -> entry.getValue().contains(text))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(Normalizer.normalize(text, Normalizer.Form.NFKC));
    if (meant.matches("\\p{Punct}{1,2}")) {
      return error.hint("it may have been pasted from a handout: type `" + meant + "` instead");
    }
    return text.matches("[\\p{Cc}\\p{Cf}]") ? error.hint("it is invisible: delete it") : error;
  }

  private static Span first(int length, Span span) {
    return span.source().span(span.start(), span.start() + length);
  }
}
