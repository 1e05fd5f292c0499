package tau.source;

import java.util.Arrays;

/** A named text, which knows the line and column of each offset. */
public final class Source {
  private final String name;
  private final String text;
  private final boolean library;
  private final int[] lineStarts;

  private Source(String name, String text, boolean library) {
    this.name = name;
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    this.library = library;
    this.lineStarts = lineStarts(this.text.toCharArray());
  }

  public static Source of(String name, String text) {
    return new Source(name, text, false);
  }

  /** Text that the user did not write, such as the prelude: nothing points into it. */
  public static Source library(String name, String text) {
    return new Source(name, text, true);
  }

  /** LF, CRLF and CR each end a line. */
  private static int[] lineStarts(char[] text) {
    int[] starts = new int[64];
    int count = 1;
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '\n' || (text[i] == '\r' && (i + 1 == text.length || text[i + 1] != '\n'))) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count++] = i + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public boolean isLibrary() {
    return library;
  }

  public int lineCount() {
    return lineStarts.length;
  }

  /** The line that holds an offset, counted from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column of an offset, counted in characters from 1. */
  public int column(int offset) {
    return text.codePointCount(lineStarts[line(offset) - 1], offset) + 1;
  }

  /** A line without its line end. */
  public Span lineSpan(int line) {
    int start = lineStarts[line - 1];
    int end = line < lineStarts.length ? lineStarts[line] : text.length();
    while (end > start && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
      end--;
    }
    return span(start, end);
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }
}
