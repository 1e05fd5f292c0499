package tau.parser;

import static tau.lexer.TokenKind.ARROW;
import static tau.lexer.TokenKind.BAR;
import static tau.lexer.TokenKind.COMMA;
import static tau.lexer.TokenKind.DO;
import static tau.lexer.TokenKind.DOUBLE;
import static tau.lexer.TokenKind.ELSE;
import static tau.lexer.TokenKind.END;
import static tau.lexer.TokenKind.EOF;
import static tau.lexer.TokenKind.EQUALS;
import static tau.lexer.TokenKind.IMPORT;
import static tau.lexer.TokenKind.IN;
import static tau.lexer.TokenKind.INT;
import static tau.lexer.TokenKind.LONG;
import static tau.lexer.TokenKind.NAME;
import static tau.lexer.TokenKind.NUM;
import static tau.lexer.TokenKind.OPERATOR;
import static tau.lexer.TokenKind.RBRACE;
import static tau.lexer.TokenKind.RBRACKET;
import static tau.lexer.TokenKind.RPAREN;
import static tau.lexer.TokenKind.SEMICOLON;
import static tau.lexer.TokenKind.STRING;
import static tau.lexer.TokenKind.THEN;
import static tau.lexer.TokenKind.TYPE;
import static tau.lexer.TokenKind.WHEN;
import static tau.lexer.TokenKind.WITH;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.lexer.Token;
import tau.lexer.TokenKind;
import tau.source.Wording;

/** Says in a few words what could stand at an offending token, and what does. */
final class Expectation {
  /** The tokens worth naming one by one, in the order in which to name them. */
  private static final List<TokenKind> NAMED =
      List.of(
          THEN, DO, IN, WITH, ELSE, COMMA, SEMICOLON, EQUALS, ARROW, WHEN, BAR, END, RPAREN,
          RBRACKET, RBRACE);

  private Expectation() {}

  static String expected(ErrorPoint point) {
    List<String> choices = new ArrayList<>();
    phrase(point).ifPresent(choices::add);
    for (TokenKind kind : NAMED) {
      if (point.expects(kind) && !(kind == BAR && point.expectsPattern())) {
        choices.add("`" + kind.spelling() + "`");
      }
    }
    if (point.followsExpression() && !point.expectsExpression()) {
      choices.add("an operator");
    }
    if (point.isAtTopLevel() && point.expects(IMPORT)) {
      choices.add(choices.isEmpty() ? "a declaration" : "the next declaration");
    } else if (point.isAtTopLevel()) {
      choices.add("the end of the entry");
    }
    // A `(` or a `:` is mostly optional, and is named only when nothing else would do.
    if (choices.isEmpty()) {
      point.expected.forEach(kind -> choices.add(describe(kind)));
    }
    return Wording.list(choices, "or");
  }

  /** The kind of phrase that could start here. */
  private static Optional<String> phrase(ErrorPoint point) {
    if (point.expectsExpression()) {
      return Optional.of("an expression");
    } else if (point.expectsPattern()) {
      boolean parameter = point.isInHeadOf(Construct.FUN, Construct.FN);
      boolean binding = point.isIn(Construct.VAL, Construct.LET);
      return Optional.of(parameter ? "a parameter" : binding ? "a name or a pattern" : "a pattern");
    } else if (point.expectsType()) {
      return Optional.of("a type");
    } else if (point.expected.contains(DOUBLE) && !point.expects(NAME)) {
      return Optional.of("a number");
    } else if (point.isIn(Construct.TYPE) && point.expects(NAME) && !point.follows(TYPE)) {
      return Optional.of("the name of a constructor");
    }
    return Optional.empty();
  }

  private static String describe(TokenKind kind) {
    return switch (kind) {
      case NAME -> "a name";
      case INT -> "a level from 1 to 9";
      case STRING -> "a string";
      case OPERATOR -> "a new operator";
      default -> "`" + kind.spelling() + "`";
    };
  }

  static String found(Token token) {
    String text = "`" + token.span().excerpt(30) + "`";
    return switch (token.kind()) {
      case EOF -> "the end of the file";
      case NAME -> "the name " + text;
      case INT, LONG, DOUBLE, NUM -> "the number " + text;
      case STRING -> "a string";
      default -> text;
    };
  }
}
