package tau.lexer;

import tau.syntax.BuiltInOperator;

/** The kinds of token. Each but {@link #MISTAKE} is the terminal of that name in Tau.cup. */
public enum TokenKind {
  NAME,
  INT,
  LONG,
  DOUBLE,
  NUM,
  CHAR,
  STRING,
  /** An operator that has no kind of its own, and whose level is found after parsing. */
  OPERATOR,
  /** Text that the lexer has reported as an error. */
  MISTAKE,
  EOF,

  BREAK("break"),
  CONTINUE("continue"),
  DO("do"),
  ELSE("else"),
  END("end"),
  EXTERN("extern"),
  FALSE("false"),
  FN("fn"),
  FUN("fun"),
  IF("if"),
  IMPORT("import"),
  IN("in"),
  INFIX("infix"),
  INFIXL("infixl"),
  INFIXR("infixr"),
  LET("let"),
  MATCH("match"),
  PREFIX("prefix"),
  RETURN("return"),
  THEN("then"),
  TRUE("true"),
  TYPE("type"),
  VAL("val"),
  VAR("var"),
  WHEN("when"),
  WHILE("while"),
  WITH("with"),

  UNDERSCORE("_"),
  LPAREN("("),
  RPAREN(")"),
  LBRACKET("["),
  RBRACKET("]"),
  LBRACE("{"),
  RBRACE("}"),
  COMMA(","),
  SEMICOLON(";"),
  EQUALS("="),
  BAR("|"),
  ARROW("->"),
  COLON(":"),
  ASSIGN(":="),

  OR(BuiltInOperator.OR),
  AND(BuiltInOperator.AND),
  EQ(BuiltInOperator.EQ),
  NE(BuiltInOperator.NE),
  LT(BuiltInOperator.LT),
  LE(BuiltInOperator.LE),
  GT(BuiltInOperator.GT),
  GE(BuiltInOperator.GE),
  CONS(BuiltInOperator.CONS),
  APPEND(BuiltInOperator.APPEND),
  PLUS(BuiltInOperator.ADD),
  MINUS(BuiltInOperator.SUB),
  TIMES(BuiltInOperator.MUL),
  DIVIDE(BuiltInOperator.DIV),
  REMAINDER(BuiltInOperator.REM),
  NOT(BuiltInOperator.NOT);

  private final String spelling;

  TokenKind() {
    this("");
  }

  TokenKind(BuiltInOperator operator) {
    this(operator.spelling);
  }

  TokenKind(String spelling) {
    this.spelling = spelling;
  }

  /** The text of every token of this kind, or "" if they differ. */
  public String spelling() {
    return spelling;
  }

  public boolean isKeyword() {
    return !spelling.isEmpty() && Character.isLetter(spelling.charAt(0));
  }
}
