package tau.source;

/** The characters of a source from {@code start} up to {@code end}. */
public record Span(Source source, int start, int end) {
  /** The place of code that the compiler made up. */
  public static final Span NONE = Source.library("", "").span(0, 0);

  /** The place of a call that the compiler made up, and that a trace leaves out. */
  public static final Span HIDDEN = Source.library("", " ").span(0, 1);

  /** A place that is a file as a whole, with no line to show. */
  public static Span wholeFile(String name) {
    return Source.library(name, "").span(0, 0);
  }

  public int line() {
    return source.line(start);
  }

  public int column() {
    return source.column(start);
  }

  public String text() {
    return source.text().substring(start, end);
  }

  /** The white space at the start of the line on which this starts. */
  public String indentation() {
    Span line = source.lineSpan(line());
    int end = line.start;
    while (end < line.end && Character.isWhitespace(source.text().charAt(end))) {
      end++;
    }
    return source.text().substring(line.start, end);
  }

  /** Whether only white space comes before this on its line. */
  public boolean startsLine() {
    return source.lineSpan(line()).start + indentation().length() == start;
  }

  /** Whether this is text that the user wrote, and so can be pointed at. */
  public boolean isUsers() {
    return !source.isLibrary();
  }

  /** From the start of this span to the end of a later one. */
  public Span to(Span last) {
    return new Span(source, start, last.end);
  }

  /** The empty span just after this one, where something may be missing. */
  public Span after() {
    return new Span(source, end, end);
  }

  /** Whether this starts inside another span, or just at its end. */
  public boolean startsIn(Span other) {
    return source.equals(other.source) && start >= other.start && start <= other.end;
  }

  /** The text on one line, cut to about {@code width} characters, for quoting. */
  public String excerpt(int width) {
    StringBuilder out = new StringBuilder();
    String text = source.text();
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (out.length() >= width && !Character.isLowSurrogate(c)) {
        return out.append("...").toString();
      }
      if (c > ' ') {
        out.append(c);
      } else if (!out.isEmpty() && out.charAt(out.length() - 1) != ' ') {
        out.append(' ');
      }
    }
    return out.toString().stripTrailing();
  }

  @Override
  public String toString() {
    return isUsers() ? source.name() + ":" + line() + ":" + column() : source.name();
  }
}
