package tau.lexer;

import java.math.BigDecimal;
import java.math.BigInteger;
import tau.source.Diagnostic;
import tau.source.Span;

/**
 * Finds the value of a number literal, or rejects one that does not fit its type.
 *
 * <p>2147483648 and 9223372036854775808L fit only after a minus sign, which is the parser's to see.
 * Until then they have the least value of their type, which negation leaves as it is.
 */
public final class Numbers {
  /** The most digits that a Num literal may have when it is written out in full. */
  private static final int MAX_DIGITS = 100_000;

  /** So many digits fit a {@code long} in every base. */
  private static final int FEW_DIGITS = 15;

  private Numbers() {}

  static Object value(TokenKind kind, Span span) {
    String text = span.text().replace("_", "");
    if (text.length() > MAX_DIGITS + FEW_DIGITS) {
      throw tooManyDigits(span).rejection();
    }
    if (kind == TokenKind.INT) {
      return (int) whole(text, Integer.SIZE, span);
    }
    if (kind == TokenKind.DOUBLE) {
      return floating(text, span);
    }
    boolean suffixed = text.endsWith("L") || text.endsWith("N");
    String unsuffixed = suffixed ? text.substring(0, text.length() - 1) : text;
    return kind == TokenKind.LONG ? whole(unsuffixed, Long.SIZE, span) : exact(unsuffixed, span);
  }

  private static long whole(String text, int bits, Span span) {
    if (text.length() <= FEW_DIGITS) {
      long value = Long.parseLong(digits(text), base(text));
      if (bits == Long.SIZE || value <= 1L << (bits - 1)) {
        return value;
      }
    } else if (big(text).compareTo(BigInteger.ONE.shiftLeft(bits - 1)) <= 0) {
      return big(text).longValue();
    }
    throw tooLarge(span).rejection();
  }

  private static double floating(String text, Span span) {
    double value = Double.parseDouble(text);
    boolean vanished = value == 0 && !text.matches("[0.]*([eE].*)?");
    if (Double.isInfinite(value) || vanished) {
      String why = vanished ? "too close to zero" : "too large";
      throw Diagnostic.error(span, "this number is " + why + " for a Double")
          .hint("a Num is exact at any size: write `" + span.excerpt(40) + "N`")
          .rejection();
    }
    return value;
  }

  private static BigDecimal exact(String text, Span span) {
    try {
      BigDecimal value = base(text) == 10 ? new BigDecimal(text) : new BigDecimal(big(text));
      if (value.signum() == 0) {
        return BigDecimal.ZERO;
      }
      long beforePoint = Math.max(0, (long) value.precision() - value.scale());
      if (beforePoint + Math.max(0, value.scale()) <= MAX_DIGITS) {
        return value;
      }
    } catch (NumberFormatException exponentTooLarge) {
      throw tooManyDigits(span).rejection();
    }
    throw tooManyDigits(span).rejection();
  }

  private static BigInteger big(String text) {
    return new BigInteger(digits(text), base(text));
  }

  private static int base(String text) {
    return text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : text.startsWith("0b") ? 2 : 10;
  }

  private static String digits(String text) {
    return base(text) == 10 ? text : text.substring(2);
  }

  /** The error for an Int or Long literal that does not fit. */
  public static Diagnostic tooLarge(Span span) {
    boolean isLong = span.text().endsWith("L");
    Span number = span.source().span(span.start(), span.end() - (isLong ? 1 : 0));
    boolean fitsLong = big(number.text().replace("_", "")).bitLength() < Long.SIZE;
    String type = isLong ? "a Long" : "an Int";
    return Diagnostic.error(span, "this number is too large for " + type)
        .label(span, "the largest is " + (isLong ? Long.MAX_VALUE : Integer.MAX_VALUE))
        .hint(
            fitsLong
                ? "it fits a Long: write `" + number.excerpt(40) + "L`"
                : "a Num is exact at any size: write `" + number.excerpt(40) + "N`");
  }

  private static Diagnostic tooManyDigits(Span span) {
    return Diagnostic.error(span, "this number has too many digits")
        .note("Written out in full, a literal may have at most 100,000.");
  }
}
