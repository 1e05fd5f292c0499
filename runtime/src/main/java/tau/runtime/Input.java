package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;

/** Reads lines and numbers from {@code System.in}, keeping no buffer of its own. */
public final class Input {
  private static final int END = -1;
  private static final String LINE_END = "\n\r";
  private static final String BLANK = " \t";
  private static final String SPACE = BLANK + LINE_END;

  /** The stream that was read last. A tool may give each run another. */
  private static @Nullable InputStream started;

  private Input() {}

  public static boolean atEnd() {
    try {
      InputStream in = stream();
      in.mark(1);
      boolean atEnd = in.read() == END;
      in.reset();
      return atEnd;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** The rest of the line, without its line end. */
  public static String line() {
    try {
      String line = upTo(LINE_END);
      skipLineEnd();
      return line;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  public static String rest() {
    try {
      return decode(stream().readAllBytes());
    } catch (IOException e) {
      throw unreadable(e);
    }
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

  /** Refuses bytes that are not UTF-8: to replace them would lose the text in silence. */
  static String decode(byte[] bytes) throws IOException {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new IOException("it is not UTF-8 text", e);
    }
  }

  /** The next word. If it is the last on its line, the line end is read too. */
  private static String word(String reader) {
    try {
      skipAll(SPACE);
      String word = upTo(SPACE);
      if (word.isEmpty()) {
        throw new Failure(reader + " found the end of the input");
      }
      skipAll(BLANK);
      skipLineEnd();
      return word;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static String upTo(String stops) throws IOException {
    InputStream in = stream();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    while (true) {
      in.mark(1);
      int c = in.read();
      if (c == END || stops.indexOf(c) >= 0) {
        in.reset();
        return decode(bytes.toByteArray());
      }
      bytes.write(c);
    }
  }

  private static void skipLineEnd() throws IOException {
    skip("\r");
    skip("\n");
  }

  private static void skipAll(String characters) throws IOException {
    boolean more = true;
    while (more) {
      more = skip(characters);
    }
  }

  private static boolean skip(String characters) throws IOException {
    InputStream in = stream();
    in.mark(1);
    boolean found = characters.indexOf(in.read()) >= 0;
    if (!found) {
      in.reset();
    }
    return found;
  }

  /** {@code System.in}, past any byte-order mark at its start. */
  private static InputStream stream() throws IOException {
    InputStream in = System.in;
    if (in != started) {
      started = in;
      in.mark(3);
      if (in.read() != 0xEF || in.read() != 0xBB || in.read() != 0xBF) {
        in.reset();
      }
    }
    return in;
  }

  private static Failure unreadable(IOException e) {
    return new Failure("cannot read the input: " + e.getMessage());
  }
}
