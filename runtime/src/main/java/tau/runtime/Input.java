package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** Reads lines and numbers from {@code System.in}, keeping no buffer of its own. */
public final class Input {
  private static final int END = -1;
  private static final String LINE_END = "\n\r";
  private static final String BLANK = " \t";
  private static final String SPACE = BLANK + LINE_END;

  private Input() {}

  public static boolean atEnd() {
    System.in.mark(1);
    boolean atEnd = next() == END;
    unread();
    return atEnd;
  }

  /** The rest of the line, without its line end. */
  public static String line() {
    String line = upTo(LINE_END);
    skipLineEnd();
    return line;
  }

  public static int nextInt() {
    String word = word("readInt");
    try {
      return Integer.parseInt(word);
    } catch (NumberFormatException e) {
      throw new Failure("readInt expected an Int but found " + Quoting.quote(word, '"'));
    }
  }

  public static double nextDouble() {
    String word = word("readDouble");
    try {
      return DoubleText.parse(word);
    } catch (NumberFormatException e) {
      throw new Failure("readDouble expected a Double but found " + Quoting.quote(word, '"'));
    }
  }

  /** The next word. If it is the last on its line, the line end is read too. */
  private static String word(String reader) {
    skipAll(SPACE);
    String word = upTo(SPACE);
    if (word.isEmpty()) {
      throw new Failure(reader + " found the end of the input");
    }
    skipAll(BLANK);
    skipLineEnd();
    return word;
  }

  private static String upTo(String stops) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      System.in.mark(1);
      int c = next();
      if (c == END || stops.indexOf(c) >= 0) {
        unread();
        return bytes.toString(UTF_8);
      }
      bytes.write(c);
    }
  }

  private static void skipLineEnd() {
    skip("\r");
    skip("\n");
  }

  private static void skipAll(String characters) {
    boolean more = true;
    while (more) {
      more = skip(characters);
    }
  }

  private static boolean skip(String characters) {
    System.in.mark(1);
    boolean found = characters.indexOf(next()) >= 0;
    if (!found) {
      unread();
    }
    return found;
  }

  private static int next() {
    try {
      return System.in.read();
    } catch (IOException e) {
      throw new Failure("cannot read the input: " + e.getMessage());
    }
  }

  private static void unread() {
    try {
      System.in.reset();
    } catch (IOException e) {
      throw new Failure("cannot read the input: " + e.getMessage());
    }
  }
}
