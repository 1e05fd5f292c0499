package tau.jasmin.assemble;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/** The text of one class on its way to Jasmin. One thread may add lines while another reads. */
final class Feed extends InputStream implements Consumer<String> {
  private final Queue<ByteArrayInputStream> parts = new ArrayDeque<>();
  private boolean closed;

  /**
   * Adds lines as the embedded Jasmin wants them: with the names of fields in quotes, and each
   * ended. Comments and indentation go, because its scanner is slow over every character.
   */
  @Override
  public void accept(String lines) {
    StringBuilder out = new StringBuilder();
    for (String line : lines.split("\n", -1)) {
      String code = withoutComment(line).trim();
      if (!code.isEmpty()) {
        out.append(code.startsWith(".field ") ? withQuotedName(code) : code).append('\n');
      }
    }
    ByteArrayInputStream part = new ByteArrayInputStream(out.toString().getBytes(UTF_8));
    synchronized (this) {
      parts.add(part);
      notifyAll();
    }
  }

  /** Ends the text; what was added can still be read. */
  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    try {
      while (parts.isEmpty() && !closed) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    if (parts.isEmpty()) {
      return -1;
    }
    int count = parts.element().read(into, offset, length);
    if (parts.element().available() == 0) {
      parts.remove();
    }
    return count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  private static String withoutComment(String line) {
    int comment = line.startsWith(";") ? 0 : line.indexOf(" ;");
    int quote = line.indexOf('"');
    if (quote >= 0 && quote < comment) {
      do {
        quote += line.charAt(quote) == '\\' ? 2 : 1;
      } while (quote < line.length() && line.charAt(quote) != '"');
      comment = line.indexOf(" ;", quote);
    }
    return comment < 0 ? line : line.substring(0, comment);
  }

  /** The name is the last word but one before any {@code =}. */
  private static String withQuotedName(String field) {
    int value = field.indexOf(" = ");
    int end = field.lastIndexOf(' ', (value < 0 ? field.length() : value) - 1);
    int start = field.lastIndexOf(' ', end - 1) + 1;
    int quote = field.charAt(start) == '\'' ? 1 : 0;
    String name = field.substring(start + quote, end - quote);
    return field.substring(0, start) + '"' + name + '"' + field.substring(end);
  }
}
