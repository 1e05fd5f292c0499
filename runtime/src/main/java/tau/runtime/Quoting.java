package tau.runtime;

/** Writes text as a Tau literal. */
public final class Quoting {
  private static final String SPECIAL = "\n\t\r\\";
  private static final String ESCAPES = "ntr\\";

  private Quoting() {}

  /** Escapes the quote, the backslash, control characters and any half of a surrogate pair. */
  public static String quote(String text, char quote) {
    StringBuilder out = new StringBuilder().append(quote);
    int next = 0;
    while (next < text.length()) {
      int c = text.codePointAt(next);
      next += Character.charCount(c);
      if (c == quote) {
        out.append('\\').append(quote);
      } else if (SPECIAL.indexOf(c) >= 0) {
        out.append('\\').append(ESCAPES.charAt(SPECIAL.indexOf(c)));
      } else if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
        out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        out.appendCodePoint(c);
      }
    }
    return out.append(quote).toString();
  }
}
