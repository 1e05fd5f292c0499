package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.source.Source;

/** The words of Tau source as the real lexer finds them. What lies between is space or comment. */
final class Colouring {
  /** Its kind is a class in {@code code.css}. */
  record ColouredWord(int start, int end, String kind) {}

  private Colouring() {}

  static List<ColouredWord> of(Sheet sheet) {
    List<ColouredWord> words = new ArrayList<>();
    for (Source file : sheet.files()) {
      for (Token token : TauProgram.reach(() -> Lexer.scan(file).tokens()).orElse(List.of())) {
        if (token.span().start() < token.span().end()) {
          words.add(
              new ColouredWord(sheet.start(token.span()), sheet.end(token.span()), kind(token)));
        }
      }
    }
    return words;
  }

  private static String kind(Token token) {
    return switch (token.kind()) {
      case INT, LONG, DOUBLE, NUM, TRUE, FALSE -> "number";
      case CHAR, STRING -> "string";
      case NAME -> Character.isUpperCase(token.text().codePointAt(0)) ? "type" : "name";
      default -> token.kind().isKeyword() ? "keyword" : "symbol";
    };
  }
}
