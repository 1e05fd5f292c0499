package tau.parser;

import static tau.lexer.TokenKind.APPEND;
import static tau.lexer.TokenKind.ARROW;
import static tau.lexer.TokenKind.ASSIGN;
import static tau.lexer.TokenKind.BAR;
import static tau.lexer.TokenKind.CHAR;
import static tau.lexer.TokenKind.COLON;
import static tau.lexer.TokenKind.COMMA;
import static tau.lexer.TokenKind.CONS;
import static tau.lexer.TokenKind.DO;
import static tau.lexer.TokenKind.DOUBLE;
import static tau.lexer.TokenKind.ELSE;
import static tau.lexer.TokenKind.END;
import static tau.lexer.TokenKind.EOF;
import static tau.lexer.TokenKind.EQUALS;
import static tau.lexer.TokenKind.FALSE;
import static tau.lexer.TokenKind.FN;
import static tau.lexer.TokenKind.FUN;
import static tau.lexer.TokenKind.IF;
import static tau.lexer.TokenKind.IN;
import static tau.lexer.TokenKind.INT;
import static tau.lexer.TokenKind.LBRACE;
import static tau.lexer.TokenKind.LBRACKET;
import static tau.lexer.TokenKind.LET;
import static tau.lexer.TokenKind.LONG;
import static tau.lexer.TokenKind.LPAREN;
import static tau.lexer.TokenKind.LT;
import static tau.lexer.TokenKind.MATCH;
import static tau.lexer.TokenKind.MINUS;
import static tau.lexer.TokenKind.NAME;
import static tau.lexer.TokenKind.NOT;
import static tau.lexer.TokenKind.NUM;
import static tau.lexer.TokenKind.OPERATOR;
import static tau.lexer.TokenKind.RBRACE;
import static tau.lexer.TokenKind.RBRACKET;
import static tau.lexer.TokenKind.RETURN;
import static tau.lexer.TokenKind.RPAREN;
import static tau.lexer.TokenKind.SEMICOLON;
import static tau.lexer.TokenKind.STRING;
import static tau.lexer.TokenKind.THEN;
import static tau.lexer.TokenKind.TIMES;
import static tau.lexer.TokenKind.TRUE;
import static tau.lexer.TokenKind.UNDERSCORE;
import static tau.lexer.TokenKind.VAL;
import static tau.lexer.TokenKind.VAR;
import static tau.lexer.TokenKind.WHEN;
import static tau.lexer.TokenKind.WHILE;
import static tau.lexer.TokenKind.WITH;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Advice for the mistakes that beginners make, most of them habits from other languages. */
final class SyntaxHints {
  private static final int NEARBY = 40;
  private static final String DECLARE =
      "a declaration starts with a keyword: `val x = 1`, `var x = 1` or `fun f(x) = x`";

  private final ErrorPoint here;
  private final List<String> advice = new ArrayList<>();

  private SyntaxHints(ErrorPoint point) {
    this.here = point;
  }

  /** Of the hints that apply, the first. */
  static Optional<String> advise(ErrorPoint point) {
    SyntaxHints hints = new SyntaxHints(point);
    hints.comments();
    hints.operators();
    hints.functions();
    hints.types();
    hints.matching();
    hints.blocks();
    hints.topLevel();
    hints.missingWords();
    return hints.advice.stream().findFirst();
  }

  /** Gives a hint if any of its signs is there. */
  private void hint(String text, boolean... signs) {
    for (boolean sign : signs) {
      if (sign) {
        advice.add(text);
      }
    }
  }

  private void comments() {
    hint(
        "a comment is `// ...` or `/* ... */`",
        here.is(TIMES) && here.follows(LPAREN) && here.touchesPrevious(0) && here.kind(1) != RPAREN,
        here.is(LPAREN) && here.kind(1) == TIMES);
    hint(
        "there is no `x--`: write `x := x - 1`",
        here.follows(NAME, MINUS, MINUS) && here.touchesPrevious(-2));
    hint("a comment starts with `//`, not `--`", isAfterTwoDashes());
    hint("comments do not nest: the first `*/` ends one", lineHas("*/"));
  }

  private void operators() {
    hint(
        "`++` joins strings and lists; to count up, write `x := x + 1`",
        here.follows(NAME, APPEND) && here.touchesPrevious(-1),
        here.is(APPEND) && here.kind(1) == NAME);
    hint(
        "the arrow is `->`",
        here.text(0).equals("=>") && here.isIn(Construct.MATCH, Construct.FN),
        here.is(BAR, END) && lineHas("=>"));
    hint("a declaration takes `=`; `:=` assigns later", here.is(ASSIGN) && here.expects(EQUALS));
    hint(
        "put a space between the `=` and the symbol beside it",
        here.expects(EQUALS) && here.is(OPERATOR) && here.text(0).matches("=[^>]+"),
        here.expects(EQUALS) && here.follows(OPERATOR) && here.text(-1).endsWith("="));
    hint("write `if c then a else b` for `c ? a : b`", here.is(COLON) && lineHas("?"));
    hint(
        "\"or\" is `||`",
        here.is(BAR) && here.followsExpression() && !here.startsLine() && !lineHas("->"));
    if (here.is(EQUALS) && here.followsExpression()) {
      int first = here.lines.lineStart(here.at);
      hint(
          "to compare, write `==`",
          here.isIn(Construct.IF, Construct.WHILE, Construct.PARENTHESES));
      hint(
          DECLARE,
          here.isAtTopLevel() && here.lines.isAtMargin(first) && here.lines.kind(first) == NAME);
      hint(
          "a type follows its name: `var x: Int = 0`",
          here.follows(NAME, NAME)
              && first == here.at - 2
              && Character.isUpperCase(here.text(-2).charAt(0)));
      hint("to assign, write `:=`; to compare, `==`", true);
    }
  }

  private void functions() {
    boolean beforeBody = here.isIn(Construct.FUN) && here.expects(EQUALS);
    hint("put `=` before the body: `fun f(x) = { ... }`", beforeBody && here.is(LBRACE));
    hint(
        "the body follows `=`, and a result type `:`, as in `fun f(x): Int = x`",
        beforeBody && here.is(ARROW) && here.expects(COLON),
        beforeBody && here.is(NAME) && here.kind(1) == EQUALS);
    hint(
        "`fun name(x) = body` declares a function, and `fn(x) -> body` is one with no name",
        here.follows(FUN) && here.is(LPAREN),
        here.is(FUN) && (here.kind(1) == LPAREN || here.kind(2) == ARROW),
        here.is(FN) && here.expects(FUN) && here.kind(1) == NAME,
        here.follows(FN) && here.kind(1) == LPAREN);
    hint(
        "a function value is written `fn(x) -> body`",
        here.is(ARROW)
            && here.followsExpression()
            && (here.isIn(Construct.PARENTHESES) || here.isAtTopLevel()));
    if (here.follows(FUN, NAME)) {
      hint("a function needs its `()`; a constant is `val name = value`", here.is(EQUALS));
      hint("type parameters are not declared: write `fun f(x: a)`", here.is(LT, LBRACKET));
      hint("parameters go in parentheses: `fun f(x, y) = body`", true);
    }
    hint(
        "a function is declared with `fun f(x) = body`, and a type follows a name: `x: Int`",
        here.is(NAME) && (here.follows(LET, NAME) || here.follows(VAL, NAME)));
    hint(
        "commas separate parameters, and a type follows its name: `(x: Int, y: Int)`",
        here.is(NAME)
            && here.follows(NAME)
            && here.followsPattern()
            && here.isInHeadOf(Construct.FUN, Construct.FN));
  }

  private void types() {
    if (here.follows(NAME) && here.expects(LPAREN) && !here.expects(CONS)) {
      hint(
          "a type's arguments go in parentheses: `List(Int)`, `Array(Int)`", here.is(LT, LBRACKET));
      hint("a function's type has parentheses: `(Int) -> Int`", here.is(ARROW));
      hint("commas separate the parts of a type: `(Int, Int)`", here.is(TIMES));
    }
    hint("the type of a list is written `List(Int)`", here.is(LBRACKET) && here.expectsType());
    hint(
        "there are no records: write `type Point = Point(Int, Int)`",
        here.is(LBRACE) && here.isIn(Construct.TYPE));
    hint(
        "give only the types here, with no names",
        here.is(COLON)
            && here.isIn(Construct.PARENTHESES)
            && here.isInHeadOf(Construct.TYPE, Construct.EXTERN));
    hint(
        "with nothing to put in them, leave the parentheses out",
        here.is(RPAREN) && here.follows(NAME, LPAREN));
  }

  private void matching() {
    hint(
        "a list's head and tail are matched with `x :: rest`, and a case takes `->`",
        here.is(COLON) && here.followsPattern());
    hint("`_` is a pattern, and has no value", here.is(UNDERSCORE) && here.expectsExpression());
    if (here.expects(WHEN)) {
      hint(
          "a constructor's fields go in parentheses: `Some(x)`",
          here.follows(NAME) && here.is(NAME, INT, UNDERSCORE, LBRACKET));
      hint("a guard starts with `when`", here.is(IF));
      hint("a case has one pattern: give each its own `->`", here.is(BAR, COMMA));
    }
    if (here.isIn(Construct.MATCH)) {
      hint(
          "the case for all other values is `| _ -> ...`",
          here.is(ELSE) && (here.expectsPattern() || here.kind(1) == ARROW));
      hint(
          "each case after the first starts with `|`",
          here.expects(END) && here.is(ARROW),
          here.expects(END) && here.startsLine() && here.fitsAfter(BAR) && lineHas("->"));
    }
  }

  private void blocks() {
    hint(
        "`let` always takes `in`; in a block, write `val x = ...;`",
        here.expects(IN) && here.is(SEMICOLON, RBRACE));
    hint(
        "a `;` ends the whole `if`: remove it, and put a branch of several items in braces",
        here.is(ELSE) && here.follows(SEMICOLON));
    hint(
        "no `if` is waiting for this `else`; a branch of several items needs braces",
        here.is(ELSE) && here.expects(SEMICOLON));
    hint(
        "no colon is needed: write `if c then a else b`, or `while c do { ... }`",
        here.is(COLON) && (here.follows(ELSE) || here.expects(THEN) || here.expects(DO)));
    hint("the only loop is `while condition do { ... }`", here.is(DO) && here.expectsExpression());
    hint(
        "a local declaration stands in a block: `{ val x = 1; x + 1 }`",
        here.is(VAL, VAR, FUN) && here.expectsExpression() && !here.isAtMargin());
    hint(
        "a list is `[a, b]`, and a block `{ a; b }`",
        here.is(COMMA) && here.isIn(Construct.BLOCK) && !here.startsLine());
    hint(
        "an array has no literal: make one with `array(n, value)` or `tabulate(n, f)`",
        here.is(BAR) && here.follows(LBRACKET));
    hint(
        "`a[i]` takes one index; a list as an argument needs parentheses: `f([a, b])`",
        here.is(COMMA) && here.isIn(Construct.BRACKETS) && here.expects(RBRACKET));
    hint("remove the last `,`", here.is(RPAREN, RBRACKET) && here.follows(COMMA));
    hint(
        "a `var` has one name; only a `val` takes a pattern",
        here.follows(VAR) && here.is(LPAREN, LBRACKET, UNDERSCORE));
    if (here.is(SEMICOLON)) {
      hint(
          "a top-level declaration ends without `;`",
          here.isAtTopLevel()
              && (here.kind(1) == EOF || TokenLines.DECLARATION_STARTS.contains(here.kind(1))));
      hint(
          "commas separate the items of a list",
          here.isIn(Construct.BRACKETS) && here.expects(COMMA));
      hint("remove the extra `;`", here.follows(SEMICOLON));
      hint(
          "a variable needs its first value: `var x = 0`", here.isIn(Construct.VAR, Construct.VAL));
      hint(
          "only a block holds several expressions: `{ a; b }`",
          here.followsExpression()
              && (here.isAtTopLevel() || here.expects(END) || here.expects(RPAREN)));
    }
  }

  private void topLevel() {
    if (here.isAtTopLevel() && here.isAtMargin()) {
      hint("at the top level, declare with `val` or `fun`", here.is(LET));
      hint(
          "types go in the declaration: `fun f(x: Int): Int = ...`",
          here.is(NAME) && here.kind(1) == CONS);
      hint(DECLARE, here.is(NAME) && lineHas("="));
      hint(
          "a file holds only declarations: put what it should do in `fun main() = { ... }`",
          startsExpression());
    }
  }

  /** For two expressions with nothing between them. */
  private void missingWords() {
    if (!here.followsExpression() || here.expects(THEN) || here.expects(DO) || here.expects(WITH)) {
      return;
    }
    hint(
        "`::` puts an item before a list; only a name that is being bound takes a type",
        here.is(COLON));
    hint(
        "such an argument needs parentheses: `f(...)`",
        here.is(LBRACE, FN, MATCH, NOT) && here.follows(NAME) && !here.startsLine());
    hint(
        "is an `else` missing before this?",
        here.expects(ELSE) && !here.expects(SEMICOLON) && here.isMendedByInserting(ELSE));
    hint("is a `,` missing before this?", here.fitsAfter(COMMA));
    hint(
        "several arguments go in parentheses: `f(a, b)`",
        startsExpression()
            && !here.startsLine()
            && here.kind(-2) == NAME
            && here.lines.token(here.at - 1).value() != null);
    hint("is a `;` missing before this?", here.fitsAfter(SEMICOLON));
    hint(
        "a body is one expression; for several, use a block: `{ a; b }`",
        startsExpression() && here.startsLine() && here.isAtTopLevel());
  }

  private boolean startsExpression() {
    return here.is(
        NAME, INT, LONG, DOUBLE, NUM, CHAR, STRING, TRUE, FALSE, IF, WHILE, MATCH, RETURN, LET,
        LBRACE);
  }

  private boolean isAfterTwoDashes() {
    return onLineOf(0)
        .anyMatch(
            i ->
                i <= 0
                    && here.kind(i) == MINUS
                    && here.kind(i + 1) == MINUS
                    && here.touchesPrevious(i + 1));
  }

  /**
   * Whether a symbol is on the offending token's line, or on the line that a closing word follows.
   */
  private boolean lineHas(String symbol) {
    return IntStream.concat(onLineOf(0), onLineOf(here.is(BAR, END) ? -1 : 0))
        .anyMatch(i -> here.text(i).equals(symbol));
  }

  /** The nearby tokens on the line of another, all counted from the offending token. */
  private IntStream onLineOf(int offset) {
    int line = here.lines.line(here.at + offset);
    return IntStream.range(-NEARBY, NEARBY).filter(i -> here.lines.line(here.at + i) == line);
  }
}
