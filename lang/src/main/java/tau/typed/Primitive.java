package tau.typed;

/**
 * What cannot be written in Tau, and so each back end implements. Before monomorphisation the
 * comparisons, {@code ++}, {@code length} and the output primitives take any type of their class;
 * after it they take only scalars, and arrays for {@code length}.
 */
public enum Primitive {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  /** Of two Nums, without its fraction. Only the optimiser uses it. */
  QUOTIENT("quotient"),
  NEGATE("-"),
  ABS("abs"),
  SQRT("sqrt"),
  POW("pow"),
  FLOOR("floor"),
  /** To the operation's own type, as Java casts. Between equal types, numbers or not, nothing. */
  CONVERT("convert"),

  EQUAL("=="),
  NOT_EQUAL("!="),
  LESS("<"),
  LESS_EQUAL("<="),
  GREATER(">"),
  GREATER_EQUAL(">="),
  NOT("!"),
  /** A Bool itself, or whether a number is not zero. Gone after monomorphisation. */
  IS_TRUE("isTrue"),
  /** -1, 0 or 1, or 2 if a NaN leaves the two unordered. No back end sees it on Doubles. */
  COMPARE("compare"),
  /** The place of a value's constructor in its declaration. */
  TAG("tag"),

  APPEND("++"),
  LENGTH("length"),
  CHAR_AT("charAt"),
  SUBSTRING("substring"),
  ORD("ord"),
  CHR("chr"),
  SHOW("show"),
  /** A Char or a String as a literal. */
  QUOTE("quote"),
  /** Adds a value to a buffer, as it shows inside another. Gone after monomorphisation. */
  SHOW_INTO("showInto"),
  FIXED("fixed"),
  NEW_BUFFER("newBuffer"),
  ADD_TEXT("addText"),
  CONTENTS("contents"),

  /** Sets the tail of a list's new cell, as the prelude's lists explain. Gone after lowering. */
  LINK("link"),

  /** An array of a given length, each of whose items is stored before it is read. */
  NEW_ARRAY("newArray"),
  INDEX("index"),
  STORE("store"),

  PRINT("print"),
  WRITE("write"),
  PRINT_ERROR("printError"),
  AT_END_OF_INPUT("atEndOfInput"),
  NEXT_LINE("nextLine"),
  READ_INT("readInt"),
  READ_DOUBLE("readDouble"),
  READ_FILE("readFile"),
  WRITE_FILE("writeFile"),
  FAIL("fail"),
  EXIT("exit");

  private final String spelling;

  Primitive(String spelling) {
    this.spelling = spelling;
  }

  /** The first primitive with this spelling: for {@code -}, the infix one. */
  public static Primitive spelt(String spelling) {
    for (Primitive primitive : values()) {
      if (primitive.spelling.equals(spelling)) {
        return primitive;
      }
    }
    throw new IllegalArgumentException(spelling);
  }

  /** Its operator, or its name in the prelude. */
  public String spelling() {
    return spelling;
  }

  /** Whether control never comes back from it. */
  public boolean stops() {
    return this == FAIL || this == EXIT;
  }

  public boolean isComparison() {
    return switch (this) {
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> true;
      default -> false;
    };
  }
}
