package tau.c;

/**
 * Where the value of an expression goes.
 *
 * @param prefix the start of the statement that takes it there, such as {@code x_ = }
 */
record Destination(String prefix) {
  /** Into a larger C expression, with no statement. */
  static final Destination OPERAND = new Destination("");

  static final Destination NOWHERE = new Destination("(void)");
  static final Destination RESULT = new Destination("return ");

  String statement(String value) {
    return prefix + (equals(NOWHERE) ? value : CSyntax.bare(value)) + ";";
  }
}
