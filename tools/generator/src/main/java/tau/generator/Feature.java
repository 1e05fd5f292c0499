package tau.generator;

import java.util.Arrays;
import java.util.List;

/**
 * The parts of Tau that the handouts teach, each with the lab that adds it. A program of lab N uses
 * only the features up to N, and nothing that this table leaves out.
 *
 * <p>Before {@link #INFERENCE}, a parameter or a {@code fun}'s result is annotated unless it is an
 * Int. A {@code let}, {@code val} or {@code var} always may take the type of its value.
 */
public enum Feature implements Dialect.Part {
  /**
   * One {@code fun f(x)}, ASCII names, digits up to 2147483647, {@code + - * / %}, prefix minus.
   */
  ARITHMETIC(1),

  /** {@code let name = e in e} */
  LET(2),
  /** {@code if e then e else e}; until {@link #BOOL} the condition is an Int. */
  IF(2),
  /** A call of a {@code fun} by its name, always with parentheses. */
  CALL(2),

  /** Any number of functions and parameters, and the entry {@code main}. */
  FUNCTIONS(3),

  /** A type on a parameter, a result, a {@code let}, a {@code val} or a {@code var}. */
  ANNOTATION(4, "Int"),
  /** {@code true}, {@code false}, {@code !}, and comparisons of numbers and of Bools. */
  BOOL(4, "Bool"),
  /** Long and Double, widening, and any number as a condition. */
  WIDE_NUMBERS(4, "Long", "Double", "toInt", "toLong", "toDouble"),

  /** Blocks, with {@code val} and {@code var} of a name, and {@code :=}. */
  BLOCK(5),
  /** {@code ()} and {@code if} without {@code else}. */
  UNIT(5, "Unit"),
  WHILE(5),
  /** {@code break}, {@code continue} and {@code return}; no {@code return} leaves an {@code fn}. */
  JUMP(5),
  SHORT_CIRCUIT(5),
  GLOBAL(5),
  /** Prints numbers and Bools, and from {@link #TEXT} on Chars and Strings: nothing else. */
  INPUT_OUTPUT(5, "print", "write", "readInt", "readDouble"),

  /** Making, indexing and storing. Arrays are never compared or shown, and never hold Units. */
  ARRAY(6, "Array", "array", "length"),
  /** Literals, {@code ++} and comparisons. {@code show} takes what {@code print} does. */
  TEXT(6, "String", "Char", "charAt", "substring", "ord", "chr", "show", "fail"),

  /** {@code type} without parameters. Its values are never compared or shown. */
  DATA(7),
  /** Guards, and nested patterns of {@code _}, names, constructors, and Int, Bool, Char, String. */
  MATCH(7),
  /**
   * {@code fn}, function types, local {@code fun}s, and a {@code fun} or constructor as a value.
   */
  CLOSURE(7),

  /**
   * Unannotated parameters and results of any type, type variables, and types with parameters.
   * Nothing is widened to suit a type variable, an {@code fn}'s parameters are inferred from its
   * body alone, and a function's result is annotated if a recursive call or a {@code return} has to
   * be widened.
   */
  INFERENCE(8);

  private final int lab;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed
  private final List<String> names;

  Feature(int lab, String... names) {
    this.lab = lab;
    this.names = List.of(names);
  }

  /** What a program of this lab may use. Lab 9 adds nothing to the language. */
  public static List<Feature> upTo(int lab) {
    return Arrays.stream(values()).filter(feature -> feature.isIn(lab)).toList();
  }

  /** Whether a program of this lab may use it. */
  public boolean isIn(int lab) {
    return this.lab <= lab;
  }

  public int lab() {
    return lab;
  }

  /** The built-in types and functions that come with it. A function is only ever called. */
  public List<String> names() {
    return names;
  }
}
