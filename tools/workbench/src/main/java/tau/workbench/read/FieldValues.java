package tau.workbench.read;

import tau.jasmin.code.Descriptors;
import tau.jasmin.print.Syntax;
import tau.source.Diagnostic;

/** Reads the constant after the {@code =} of a field. */
final class FieldValues {
  private FieldValues() {}

  static Object read(TokenLine line, String type, boolean isStatic) {
    JasminToken token = line.plain("a constant");
    if (!isStatic) {
      line.report(
          Diagnostic.warning(
                  token.span(), "the JVM ignores this value, because the field is not static")
              .hint("set the field in the constructor"));
    }
    if (type.equals(Descriptors.STRING)) {
      if (token.kind() != JasminToken.Kind.STRING) {
        throw token.reject("expected a string for this field, but found " + token.shown());
      }
      return InstructionReader.text(line, token);
    } else if (Descriptors.isReference(type)) {
      throw token.reject(
          "only a number or a String can be given a value here", "set the field in `<clinit>`");
    }
    line.usage("");
    Number value = number(line, token, type);
    String classic = classicType(token, NumberReader.parse(line, token, "a number"));
    // An L is Sable's spelling, which classic Jasmin refuses outright.
    if (isStatic
        && !token.text().endsWith("L")
        && !classic.equals(Descriptors.ofConstant(value))
        && token.text().matches("-?[\\d.].*")) {
      line.report(mismatch(token, type, classic, value));
    }
    return value;
  }

  private static Number number(TokenLine line, JasminToken token, String type) {
    if (type.equals("F") || type.equals("D")) {
      Number number = NumberReader.parse(line, token, "a number");
      return type.equals("F")
          ? (Number) NumberReader.toFloat(line, token, number)
          : (Number) number.doubleValue();
    }
    long whole = NumberReader.whole(line, token, "a whole number");
    if (!type.equals("J") && !NumberReader.fitsInt(token, whole)) {
      line.report(token.error(whole + " does not fit an int, and would become " + (int) whole));
    }
    return type.equals("J") ? (Number) whole : (Number) (int) whole;
  }

  /** Classic Jasmin takes a constant's type from its spelling, and not from the field. */
  private static String classicType(JasminToken token, Number number) {
    if (number instanceof Long whole) {
      return whole == whole.intValue() ? "I" : "J";
    }
    return NumberReader.isClassicFloat(token, number.doubleValue()) ? "F" : "D";
  }

  private static Diagnostic mismatch(JasminToken token, String type, String classic, Number value) {
    String message =
        "classic Jasmin gives this %s field a constant of type %s"
            .formatted(Descriptors.inWords(type), Descriptors.inWords(classic));
    Diagnostic fault =
        Diagnostic.warning(token.span(), message)
            .note("The JVM then refuses the class: \"Inconsistent constant value type\".");
    if (type.equals("F") ? value.floatValue() > 0 : !type.equals("J")) {
      return TextEdits.write(fault, Syntax.constant(value));
    }
    return fault.hint(
        Double.compare(value.doubleValue(), 0) == 0
            ? "leave the value out; a field starts at zero"
            : "leave the value out, and set the field in `<clinit>`");
  }
}
