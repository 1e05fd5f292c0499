import java.math.BigInteger;

/** Gives each literal its type and value. As on the JVM, a Bool is the Integer 0 or 1. */
final class Literals {
  static Exp.Literal ofBool(int line, boolean value) {
    return new Exp.Literal(line, Type.BOOL, value ? 1 : 0);
  }

  static Exp.Literal ofInt(int line, String text) {
    return new Exp.Literal(line, Type.INT, whole(line, text, Integer.SIZE).intValue());
  }

  static Exp.Literal ofLong(int line, String text) {
    String digits = text.replace("L", "");
    return new Exp.Literal(line, Type.LONG, whole(line, digits, Long.SIZE).longValue());
  }

  private static BigInteger whole(int line, String digits, int bits) {
    BigInteger value = new BigInteger(digits);
    if (value.bitLength() >= bits) throw new CompileError(line, digits + " is too large");
    return value;
  }

  static Exp.Literal ofDouble(int line, String text) {
    double value = Double.parseDouble(text);
    boolean writtenAsZero = text.matches("[0.]+([eE].*)?");
    if (Double.isInfinite(value) || (value == 0 && !writtenAsZero)) {
      throw new CompileError(line, text + " does not fit a Double");
    }
    return new Exp.Literal(line, Type.DOUBLE, value);
  }
}
