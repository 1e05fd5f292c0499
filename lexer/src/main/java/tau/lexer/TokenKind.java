package tau.lexer;

/** The kinds of token. Each but {@link #MISTAKE} is the terminal of that name in Tau.cup. */
public enum TokenKind {
  NAME,
  INT,
  LONG,
  DOUBLE,
  NUM,
  CHAR,
  STRING,
  /** An operator that is not built in. */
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

  OR("||"),
  AND("&&"),
  EQ("=="),
  NE("!="),
  LT("<"),
  LE("<="),
  GT(">"),
  GE(">="),
  CONS("::"),
  APPEND("++"),
  PLUS("+"),
  MINUS("-"),
  TIMES("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  NOT("!");

  private final String spelling;

  TokenKind() {
    this("");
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
