import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The operators and built-in functions. Each computes all its operands, from left to right. */
enum Op {
  ADD("+", 2), SUB("-", 2), MUL("*", 2), DIV("/", 2), REM("%", 2), NEG("-", 1),
  EQ("==", 2), NE("!=", 2), LT("<", 2), LE("<=", 2), GT(">", 2), GE(">=", 2),
  TO_INT("toInt", 1), TO_LONG("toLong", 1), TO_DOUBLE("toDouble", 1),

  /** Any change of type: a widening, or a call of {@code toInt} and its like. */
  CONVERT("(as)", 1);

  final String text;
  final int arity;

  Op(String text, int arity) {
    this.text = text;
    this.arity = arity;
  }

  static Optional<Op> named(String name) {
    return Stream.of(values()).filter(op -> op.text.equals(name)).findFirst();
  }

  boolean isComparison() {
    return EnumSet.range(EQ, GE).contains(this);
  }

  /** The part of an instruction's name that says what it does: the {@code add} of {@code iadd}. */
  String mnemonic() {
    return name().toLowerCase(Locale.ROOT);
  }
}
