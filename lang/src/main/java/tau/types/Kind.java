package tau.types;

/** The sorts of type that a back end tells apart. */
public enum Kind {
  INT,
  LONG,
  DOUBLE,
  NUM,
  BOOL,
  CHAR,
  STRING,
  UNIT,
  /** Text that grows, which only the prelude can name. */
  BUFFER,
  ARRAY,
  FUNCTION,
  /** Built by constructors: a declared type, a list or a tuple. */
  DATA,
  /** A type variable. None is left after monomorphisation. */
  UNKNOWN;

  public boolean isNumber() {
    return this == INT || this == LONG || this == DOUBLE || this == NUM;
  }

  /** Whether the back ends compare and show this kind themselves. */
  public boolean isScalar() {
    return isNumber() || this == BOOL || this == CHAR || this == STRING;
  }

  /** Int widens to Long, and both widen to Double and to Num. */
  public boolean widensTo(Kind wider) {
    return (this == INT && wider == LONG)
        || ((this == INT || this == LONG) && (wider == DOUBLE || wider == NUM));
  }
}
