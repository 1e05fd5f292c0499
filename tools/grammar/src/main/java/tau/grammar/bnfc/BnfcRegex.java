package tau.grammar.bnfc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Translates the regular expression of a {@code token} into JFlex's notation. */
final class BnfcRegex {
  static final String UPPER = "[A-Z\\xC0-\\xD6\\xD8-\\xDE]";
  static final String LOWER = "[a-z\\xDF-\\xF6\\xF8-\\xFF]";
  static final String LETTER = "[" + UPPER + LOWER + "]";

  private static final int MAX_DEPTH = 100;
  private static final Map<String, String> NAMED =
      Map.of(
          "digit", "[0-9]", "letter", LETTER, "upper", UPPER, "lower", LOWER, "char", "[^]", "eps",
          "\"\"");

  private final BnfcTokens tokens;
  private int depth;

  BnfcRegex(BnfcTokens tokens) {
    this.tokens = tokens;
  }

  static String literal(String text) {
    return '"' + escaped(text) + '"';
  }

  private static String escaped(String text) {
    StringBuilder out = new StringBuilder();
    text.codePoints().forEach(c -> out.append("\\u{").append(Integer.toHexString(c)).append('}'));
    return out.toString();
  }

  /** A set of characters is always in square brackets, and nothing else starts with one. */
  private static boolean areSets(String one, String other) {
    return one.startsWith("[") && other.startsWith("[");
  }

  String choice() {
    String left = difference();
    while (tokens.accept("|")) {
      String right = difference();
      left = areSets(left, right) ? "[" + left + right + "]" : "(" + left + "|" + right + ")";
    }
    return left;
  }

  private String difference() {
    String left = sequence();
    while (tokens.accept("-")) {
      String right = sequence();
      left =
          areSets(left, right)
              ? "[" + left + "--" + right + "]"
              : "(!(!" + left + "|" + right + "))";
    }
    return left;
  }

  private String sequence() {
    List<String> parts = new ArrayList<>(List.of(repetition()));
    while ("('[{".indexOf(tokens.initial(0)) >= 0 || NAMED.containsKey(tokens.peek(0).text())) {
      parts.add(repetition());
    }
    return parts.size() == 1 ? parts.get(0) : "(" + String.join("", parts) + ")";
  }

  private String repetition() {
    String regex = atom();
    while ("*+?".indexOf(tokens.initial(0)) >= 0) {
      regex = "(" + regex + tokens.take().text() + ")";
    }
    return regex;
  }

  private String atom() {
    String regex = NAMED.get(tokens.peek(0).text());
    if (regex != null) {
      tokens.take();
    } else if (tokens.initial(0) == '\'') {
      regex = "[" + escaped(BnfcTokens.unquoted(tokens.take())) + "]";
    } else if (tokens.accept("[")) {
      regex = "[" + escaped(tokens.string()) + "]";
      tokens.expect("]");
    } else if (tokens.accept("{")) {
      regex = literal(tokens.string());
      tokens.expect("}");
    } else if (depth < MAX_DEPTH && tokens.accept("(")) {
      depth++;
      regex = choice();
      depth--;
      tokens.expect(")");
    } else {
      throw tokens.unexpected("a regular expression").rejection();
    }
    return regex;
  }
}
