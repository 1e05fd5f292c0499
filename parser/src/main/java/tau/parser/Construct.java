package tau.parser;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tau.lexer.TokenKind;

/** The forms that begin with one token and are unfinished until a certain other one comes. */
enum Construct {
  PARENTHESES(TokenKind.LPAREN, TokenKind.RPAREN, ""),
  BRACKETS(TokenKind.LBRACKET, TokenKind.RBRACKET, ""),
  BLOCK(TokenKind.LBRACE, TokenKind.RBRACE, ""),
  MATCH(TokenKind.MATCH, TokenKind.END, "match x with | pattern -> a | pattern -> b end"),
  IF(TokenKind.IF, TokenKind.THEN, "if condition then a else b"),
  WHILE(TokenKind.WHILE, TokenKind.DO, "while condition do { ... }"),
  LET(TokenKind.LET, TokenKind.IN, "let name = value in body"),
  FN(TokenKind.FN, TokenKind.ARROW, "fn(x, y) -> body"),
  FUN(TokenKind.FUN, TokenKind.EQUALS, "fun name(x, y) = body"),
  VAL(TokenKind.VAL, TokenKind.EQUALS, "val name = value"),
  VAR(TokenKind.VAR, TokenKind.EQUALS, "var name = value"),
  TYPE(TokenKind.TYPE, TokenKind.EOF, "type Shape = Point | Circle(Double)"),
  IMPORT(TokenKind.IMPORT, TokenKind.STRING, "import \"file.tau\""),
  INFIXL(TokenKind.INFIXL, TokenKind.EOF, "infixl 6 <+> = someFunction"),
  INFIXR(TokenKind.INFIXR, TokenKind.EOF, "infixr 6 <+> = someFunction"),
  INFIX(TokenKind.INFIX, TokenKind.EOF, "infix 6 <+> = someFunction"),
  PREFIX(TokenKind.PREFIX, TokenKind.EOF, "prefix ~ = someFunction"),
  EXTERN(
      TokenKind.EXTERN,
      TokenKind.STRING,
      "extern fun cbrt(Double): Double = \"java.lang.Math.cbrt\"");

  /** A construct that was begun by the token numbered {@code at}, when the stack was this. */
  record Open(Construct construct, int at, StackNode stack) {}

  final TokenKind opener;

  /** EOF for a declaration that lasts until the next one. */
  final TokenKind closer;

  /** How it is written, or "" for a bracket. */
  final String example;

  Construct(TokenKind opener, TokenKind closer, String example) {
    this.opener = opener;
    this.closer = closer;
    this.example = example;
  }

  boolean isBracket() {
    return example.isEmpty();
  }

  /** Whether this encloses all that it holds, as a bracket does. */
  boolean encloses() {
    return isBracket() || this == MATCH;
  }

  static Optional<Construct> openedBy(TokenKind kind) {
    return Stream.of(values()).filter(construct -> construct.opener == kind).findFirst();
  }

  static Optional<Construct> enclosedBy(TokenKind closer) {
    return Stream.of(values()).filter(c -> c.encloses() && c.closer == closer).findFirst();
  }

  /** The unfinished constructs on a stack, the innermost first. */
  static List<Open> unfinished(StackNode stack) {
    List<Open> unfinished = new ArrayList<>();
    Set<TokenKind> above = EnumSet.noneOf(TokenKind.class);
    for (StackNode frame = stack; frame != null; frame = frame.below) {
      if (frame.kind == null) {
        continue;
      }
      Construct construct = openedBy(frame.kind).orElse(null);
      boolean partOfExtern = frame.below != null && frame.below.kind == TokenKind.EXTERN;
      if (construct == null || partOfExtern) {
        above.add(frame.kind);
        continue;
      }
      if (!above.remove(construct.closer)) {
        unfinished.add(new Open(construct, frame.origin, frame));
      }
      // Brackets stand in the middle of other rules; a keyword starts its own.
      if (!construct.isBracket()) {
        above.clear();
      }
    }
    return unfinished;
  }
}
