package tau.driver.fuzz;

import java.util.List;
import java.util.Random;
import tau.lexer.Lexer;
import tau.lexer.Token;
import tau.source.Source;
import tau.source.Span;
import tau.syntax.OperatorTable;

/** Spoils a program. Most changes keep its syntax, so as to reach the phases after the parser. */
final class Damage {
  private Damage() {}

  static String to(Source source, Random random) {
    List<Token> tokens = Lexer.scan(source).tokens();
    Token victim = tokens.get(random.nextInt(tokens.size()));
    List<Token> alike = tokens.stream().filter(token -> sort(token) == sort(victim)).toList();
    Span span = victim.span();
    String before = source.text().substring(0, span.start());
    String after = source.text().substring(span.end());
    return switch (random.nextInt(12)) {
      case 0 -> source.text().substring(0, random.nextInt(source.text().length()));
      case 1 -> before + after;
      case 2 -> before + pick(tokens, random) + " " + victim.text() + after;
      case 3 -> withoutLine(source, span.line());
      case 4 -> before + after.replaceFirst(": \\w+(?=[,) ])", "");
      case 5, 6 -> before + victim.text() + after.replaceFirst("\\b\\d+\\b", oddValue(random));
      default -> before + " " + pick(alike, random) + " " + after;
    };
  }

  /** Tokens of one sort can often stand for each other. */
  private static int sort(Token token) {
    return switch (token.kind()) {
      case NAME, INT, LONG, DOUBLE, NUM, CHAR, STRING, TRUE, FALSE, BREAK, CONTINUE -> 0;
      default -> OperatorTable.BUILT_IN.infix(token.text()).isPresent() ? 1 : 2;
    };
  }

  /** Something whose type is open, as the generator never writes where that would matter. */
  private static String oddValue(Random random) {
    List<String> values =
        List.of("[]", "None", "(return)", "(break)", "(continue)", "fail(\"no\")", "(fn(q) -> q)");
    return values.get(random.nextInt(values.size()));
  }

  private static String pick(List<Token> tokens, Random random) {
    return tokens.get(random.nextInt(tokens.size())).text();
  }

  private static String withoutLine(Source source, int line) {
    Span span = source.lineSpan(line);
    return source.text().substring(0, span.start()) + source.text().substring(span.end());
  }
}
