package tau.typed;

import static tau.typed.Effect.FAILS;
import static tau.typed.Effect.READS;
import static tau.typed.Effect.TALKS;
import static tau.typed.Effect.WRITES;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What cannot be written in Tau, and so each back end implements. Before monomorphisation the
 * comparisons, {@code ++}, {@code length} and the output primitives take any type of their class;
 * after it they take only scalars, and arrays for {@code length}.
 */
public enum Primitive {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/", FAILS),
  REMAINDER("%", FAILS),

  NEGATE("-"),
  ABS("abs"),
  SQRT("sqrt"),
  POW("pow"),
  FLOOR("floor"),
  /** To the operation's own type, as Java casts. Between equal types, numbers or not, nothing. */
  CONVERT("convert", FAILS),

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
  /** The same, but a NaN equals itself and follows all else. Gone after monomorphisation. */
  TOTAL_ORDER("totalOrder"),
  /** The place of a value's constructor in its declaration. */
  TAG("tag"),

  APPEND("++"),
  LENGTH("length"),
  CHAR_AT("charAt", FAILS),
  SUBSTRING("substring", FAILS),
  ORD("ord"),
  CHR("chr", FAILS),
  SHOW("show"),
  /** A Char or a String as a literal. */
  QUOTE("quote"),
  /** Adds a value to a buffer, as it shows inside another. Gone after monomorphisation. */
  SHOW_INTO("showInto", READS, WRITES),
  FIXED("fixed", FAILS),
  /** NaN if the text is not a Double. */
  TEXT_TO_DOUBLE("textToDouble"),
  NEW_BUFFER("newBuffer", READS),
  ADD_TEXT("addText", WRITES),
  CONTENTS("contents", READS),

  /** Sets the tail of a list's new cell, as the prelude's lists explain. Gone after lowering. */
  LINK("link", WRITES),

  /** An array of a given length, each of whose items is stored before it is read. */
  NEW_ARRAY("newArray", READS, FAILS),
  INDEX("index", READS, FAILS),
  STORE("store", WRITES, FAILS),

  PRINT("print", TALKS),
  WRITE("write", TALKS),
  PRINT_ERROR("printError", TALKS),
  AT_END_OF_INPUT("atEndOfInput", TALKS, FAILS),
  NEXT_LINE("nextLine", TALKS, FAILS),
  READ_INT("readInt", TALKS, FAILS),
  READ_DOUBLE("readDouble", TALKS, FAILS),
  READ_ALL("readAll", TALKS, FAILS),
  READ_FILE("readFile", TALKS, FAILS),
  WRITE_FILE("writeFile", TALKS, FAILS),
  FAIL("fail", FAILS),
  EXIT("exit", FAILS);

  private static final Map<String, Primitive> BY_SPELLING = new HashMap<>();

  static {
    for (Primitive primitive : values()) {
      BY_SPELLING.putIfAbsent(primitive.spelling, primitive);
    }
  }

  private final String spelling;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<Effect> effects;

  Primitive(String spelling, Effect... effects) {
    this.spelling = spelling;
    this.effects = Set.of(effects);
  }

  /** The first primitive with this spelling: for {@code -}, the infix one. */
  public static Primitive spelt(String spelling) {
    return Objects.requireNonNull(BY_SPELLING.get(spelling), spelling);
  }

  /** Its operator, or its name in the prelude. */
  public String spelling() {
    return spelling;
  }

  /** What it may do besides giving a value. */
  public Set<Effect> effects() {
    return effects;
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
