package tau.syntax;

import java.math.BigDecimal;
import tau.Runtime;

/** Writes a value as the Tau literal that stands for it. */
public final class Literals {
  /** A Num that needs more zeros than this is written with an exponent. */
  private static final int MAX_ZEROS = 20;

  private Literals() {}

  /** Takes what an {@link Exp.Literal} may hold. NaN and the infinities come out as divisions. */
  public static String of(Object value) {
    if (value instanceof Long) {
      return value + "L";
    } else if (value instanceof Double number) {
      double dividend = number.isNaN() ? 0.0 : Math.signum(number);
      return Double.isFinite(number) ? Runtime.show(number) : "(" + dividend + " / 0.0)";
    } else if (value instanceof BigDecimal number) {
      BigDecimal plain = number.stripTrailingZeros();
      return (Math.abs(plain.scale()) > MAX_ZEROS ? plain.toString() : plain.toPlainString()) + "N";
    } else if (value instanceof Character character) {
      return readable(Runtime.quote(character));
    } else if (value instanceof String text) {
      return readable(Runtime.quote(text));
    }
    return value == Unit.VALUE ? "()" : value.toString();
  }

  /** The lexer takes a bare U+FFFD for a byte that is not UTF-8. */
  private static String readable(String literal) {
    return literal.replace("\uFFFD", "\\ufffd");
  }
}
