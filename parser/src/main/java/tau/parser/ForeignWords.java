package tau.parser;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tau.lexer.TokenKind;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.source.Spelling;

/**
 * The messages for a name that was meant as a keyword: a misspelt one, or another language's. Two
 * names side by side are a call, so the parser often stops only some tokens later.
 */
final class ForeignWords {
  private static final int LOOK_BACK = 30;

  private static final List<TokenKind> KEYWORDS =
      Stream.of(TokenKind.values()).filter(TokenKind::isKeyword).toList();

  private ForeignWords() {}

  static Optional<Diagnostic> explain(ErrorPoint point) {
    TokenLines lines = point.lines;
    int first = Math.max(point.start(), point.at - LOOK_BACK);
    int line = lines.line(Math.max(first, point.at - 1));
    for (int at = first; at <= point.at; at++) {
      if (lines.kind(at) == TokenKind.NAME && lines.line(at) >= line && standsOut(point, at)) {
        int word = at;
        Optional<Diagnostic> error = foreign(lines, word).or(() -> misspelt(point, word));
        if (error.isPresent() && !lines.declares(lines.token(at).text())) {
          return error;
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Whether a name stands where names seldom do: beside another word, or at the offending token.
   */
  private static boolean standsOut(ErrorPoint point, int at) {
    TokenLines lines = point.lines;
    boolean besideWord =
        (lines.kind(at - 1) == TokenKind.NAME && at > 0)
            || (!lines.startsLine(at + 1) && isWord(lines.kind(at + 1)));
    boolean header =
        lines.kind(at + 1) == TokenKind.LPAREN
            && (lines.startsLine(at) || lines.token(at).text().equals("for"))
            && lines.line(at) == lines.line(point.at);
    return at >= point.at - 1 || besideWord || header;
  }

  private static boolean isWord(TokenKind kind) {
    return switch (kind) {
      case NAME, INT, LONG, DOUBLE, NUM, CHAR, STRING -> true;
      default -> false;
    };
  }

  /** Whether a token seems to start a declaration of another language, such as {@code def f}. */
  static boolean startsDeclaration(TokenLines lines, int at) {
    return lines.kind(at) == TokenKind.NAME
        && lines.kind(at + 1) == TokenKind.NAME
        && lines.kind(at + 2) == TokenKind.LPAREN
        && foreign(lines, at).isPresent();
  }

  private static Optional<Diagnostic> foreign(TokenLines lines, int at) {
    Span span = lines.token(at).span();
    boolean beforeName = lines.kind(at + 1) == TokenKind.NAME && !lines.startsLine(at + 1);
    return advice(span.text())
        .or(() -> beforeName ? adviceBeforeName(span.text()) : Optional.empty())
        .map(
            advice ->
                Diagnostic.error(span, "Tau has no keyword `" + span.text() + "`").hint(advice));
  }

  private static Optional<String> advice(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "elseif", "elif", "elsif" -> "write `else if`";
          case "for", "foreach" ->
              "loop with `while i < n do { ... }`, or with `each(range(0, n), fn(i) -> ...)`";
          case "switch", "case" -> "write `" + Construct.MATCH.example + "`";
          case "lambda" -> "a function value is written `" + Construct.FN.example + "`";
          case "function" ->
              "declare a function with `fun name(x) = body`; `fn(x) -> body` has no name";
          case "and", "andalso" -> "write `&&`";
          case "or", "orelse" -> "write `||`";
          case "mod" -> "write `%`";
          case "div" -> "write `/`, which on whole numbers drops the remainder";
          case "of" -> "a constructor's fields go in parentheses: `Circle(Double)`";
          case "where" -> "bind the names first, with `" + Construct.LET.example + "`";
          case "begin", "done", "fi", "endif" -> "braces group several expressions: `{ a; b }`";
          case "try", "catch", "throw", "raise" ->
              "there are no exceptions: `fail(message)` ends the program";
          default -> null;
        });
  }

  /** For words that are also likely as names, and so are foreign only before another name. */
  private static Optional<String> adviceBeforeName(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "def", "func", "void", "public", "private", "static" ->
              "declare a function with `" + Construct.FUN.example + "`";
          case "int", "long", "double", "float", "boolean", "bool", "char" ->
              "a type follows its name, or is left out: `var x: Int = 0`, `fun f(x: Int): Int = x`";
          case "const", "final" -> "declare a constant with `" + Construct.VAL.example + "`";
          case "mut", "mutable" -> "declare a variable with `" + Construct.VAR.example + "`";
          case "rec" -> "every `fun` may call itself: `" + Construct.FUN.example + "`";
          case "data", "datatype", "class", "enum", "struct", "record" ->
              "declare a type with `" + Construct.TYPE.example + "`";
          default -> null;
        });
  }

  /** A keyword is suggested only if the line would parse with it. */
  private static Optional<Diagnostic> misspelt(ErrorPoint point, int at) {
    Span span = point.lines.token(at).span();
    return KEYWORDS.stream()
        .filter(keyword -> Spelling.closest(span.text(), List.of(keyword.spelling())).isPresent())
        .filter(keyword -> point.isMendedByReplacing(at, keyword))
        .findFirst()
        .map(
            keyword ->
                Diagnostic.error(span, "`" + span.text() + "` is not a keyword")
                    .hint("did you mean `" + keyword.spelling() + "`?"));
  }
}
