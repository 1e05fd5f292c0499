package tau.workbench.read;

import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Wording;
import tau.util.Lists;

/** Reads numbers, and reports those that an assembler would silently turn into others. */
final class NumberReader {
  private static final int MAX_LENGTH = 400;
  private static final String ROUNDED =
      "classic Jasmin reads this double as a float, and makes it ";
  private static final Map<String, Number> SPECIAL =
      Map.of(
          "+DoubleInfinity", Double.POSITIVE_INFINITY,
          "-DoubleInfinity", Double.NEGATIVE_INFINITY,
          "+DoubleNaN", Double.NaN,
          "+FloatInfinity", Float.POSITIVE_INFINITY,
          "-FloatInfinity", Float.NEGATIVE_INFINITY,
          "+FloatNaN", Float.NaN);

  private NumberReader() {}

  /** A Long for a whole number, else a Double or, where it says so, a Float. */
  static Number parse(TokenLine line, JasminToken token, String what) {
    String text = token.text();
    if (text.startsWith("−") || text.startsWith("–")) {
      throw token.reject("this is a typographic dash", "write a plain `-`");
    } else if (!token.isNumeric() || text.length() > MAX_LENGTH) {
      throw line.unexpected(token, what);
    } else if (SPECIAL.containsKey(text)) {
      return SPECIAL.get(text);
    }
    try {
      if (text.contains(".")) {
        double real = Double.parseDouble(text);
        return text.endsWith("F") ? (Number) (float) real : (Number) real;
      }
      String digits = text.endsWith("L") ? text.substring(0, text.length() - 1) : text;
      return digits.startsWith("0x")
          ? Long.parseLong(digits.substring(2), 16)
          : Long.parseLong(digits);
    } catch (NumberFormatException e) {
      throw malformed(token).rejection();
    }
  }

  private static Diagnostic malformed(JasminToken token) {
    String text = token.text();
    if (text.matches("[-+]?\\d+L?|0x\\p{XDigit}+L?")) {
      return token.error(token.shown() + " is too large even for a long");
    }
    Diagnostic fault = token.error(token.shown() + " is not a number that Jasmin can read");
    return text.matches("[-+]?\\d+([eE][-+]?\\d+)?[fFdD]?")
        ? fault.hint("it needs a decimal point: `" + text.replaceFirst("\\d+", "$0.0") + "`")
        : fault.hint("numbers look like `-5`, `0xFF`, `1.5` and `2.0E10d`");
  }

  static long whole(TokenLine line, JasminToken token, String what) {
    if (parse(line, token, what) instanceof Long number) {
      return number;
    }
    throw line.unexpected(token, what);
  }

  /** The next word as a whole number within bounds. */
  static int between(TokenLine line, String what, int low, int high) {
    JasminToken token = line.plain(what);
    long number = whole(line, token, what);
    if (number < low || number > high) {
      throw token.reject(what + " must be from " + low + " to " + high + ", not " + number);
    }
    return (int) number;
  }

  static int anyInt(TokenLine line, String what) {
    return between(line, what, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  static boolean fitsInt(JasminToken token, long number) {
    return number == (int) number || (token.text().startsWith("0x") && number >> 32 == 0);
  }

  static float toFloat(TokenLine line, JasminToken token, Number number) {
    float rounded = number.floatValue();
    double exact = number.doubleValue();
    if ((Float.isInfinite(rounded) && Double.isFinite(exact)) || (rounded == 0 && exact != 0)) {
      line.report(
          token.error(
              token.shown() + " does not fit a float, and would become " + rounded,
              "a double is pushed with `ldc2_w " + exact + "d`"));
    }
    return rounded;
  }

  /** Classic Jasmin reads any positive number that a float can come near as that float. */
  static boolean isClassicFloat(JasminToken token, double value) {
    return !token.text().endsWith("d") && value >= Float.MIN_VALUE && value <= Float.MAX_VALUE;
  }

  static double toDouble(TokenLine line, JasminToken token, Number number) {
    double exact = number.doubleValue();
    double asFloat = (float) exact;
    if (isClassicFloat(token, exact) && asFloat != exact) {
      String right = token.text().replaceFirst("[fD]$", "") + "d";
      line.report(
          Diagnostic.warning(token.span(), ROUNDED + asFloat)
              .hint("write `" + right + "`, which every Jasmin reads exactly")
              .fix(TextEdits.replace(token.span(), right)));
    }
    return exact;
  }

  /** A compiler spells all its doubles alike, so a file gets one warning, whose fix mends all. */
  static Diagnostic merged(List<Diagnostic> roundings) {
    Diagnostic first = roundings.get(0);
    if (roundings.size() == 1) {
      return first;
    }
    List<Fix.Edit> edits = Lists.flatMap(roundings, each -> each.fixes().get(0).edits());
    String more = Wording.count(roundings.size() - 1, "more number");
    return Diagnostic.warning(first.span(), first.message())
        .note("The same goes for " + more + " in this file.")
        .note(first.notes().get(0))
        .fix(new Fix("End each double with `d`", edits));
  }

  static boolean isRounding(Diagnostic fault) {
    return fault.message().startsWith(ROUNDED);
  }
}
