package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Writes a program's text to {@code System.out} as UTF-8. */
public final class Output {
  /** The first half of a surrogate pair, if the text so far ends in one; else empty. */
  private static String pending = "";

  private Output() {}

  /** A character of two Chars, such as an emoji, may come in two calls. */
  public static void write(String text) {
    String all = pending.isEmpty() ? text : pending.concat(text);
    int end = all.length();
    if (end > 0 && Character.isHighSurrogate(all.charAt(end - 1))) {
      end--;
    }
    pending = all.substring(end);
    System.out.writeBytes(all.substring(0, end).getBytes(UTF_8));
  }

  public static void endLine() {
    writePending();
    System.out.write('\n');
  }

  /** Ends a run: when it returns, everything has been written. */
  public static void finish() {
    writePending();
    System.out.flush();
  }

  /** Half of a pair has no encoding, and is written as a question mark. */
  private static void writePending() {
    if (!pending.isEmpty()) {
      pending = "";
      System.out.write('?');
    }
  }
}
