package tau.generator;

/** The parts of Tau that no lab teaches. With the syllabus's features they make the language. */
public enum Extra implements Dialect.Part {
  NUM,
  LIST,
  TUPLE,
  /** Clauses, patterns in parameters and bindings, and every sort of literal pattern. */
  CLAUSES,
  /** Showing any value, comparing any that holds no function, and variables of every class. */
  STRUCTURAL,
  /** Declared operators, and prefix plus. */
  OPERATOR,
  /** The rest of the prelude, with Option and Map, and its functions as values. */
  PRELUDE,
  EXTERN,
  /** Exponents, the least Int and Long, and characters beyond printable ASCII. */
  RARE_LITERALS,
  /** Names that mean something to Jasmin, the JVM, C or the prelude, or are not ASCII. */
  AWKWARD_NAMES,
  /** A {@code return} in an {@code fn}, and a jump in the condition of a loop. */
  RARE_JUMPS,
  /** Unit as the item of an array, or in place of a type variable. */
  UNIT_ITEMS,
  /** Widening where a type is not written: in an {@code fn}, a result or a generic call. */
  INFERRED_WIDENING
}
