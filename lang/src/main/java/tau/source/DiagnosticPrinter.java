package tau.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic.Label;

/** Lays out a diagnostic: its place and message, the source lines with carets, then its notes. */
public enum DiagnosticPrinter {
  PLAIN,
  COLOURED;

  private static final int MAX_PER_FILE = 50;
  private static final int MAX_LINE = 160;
  private static final String BOLD = "1";
  private static final String RED = "1;31";
  private static final String YELLOW = "1;33";
  private static final String BLUE = "34";

  /** Prints at most {@link #MAX_PER_FILE} messages for each file, and counts the rest. */
  public String print(List<Diagnostic> diagnostics) {
    List<String> shown = new ArrayList<>();
    Map<String, Integer> countByFile = new HashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      if (countByFile.merge(diagnostic.span().source().name(), 1, Integer::sum) <= MAX_PER_FILE) {
        shown.add(print(diagnostic));
      }
    }
    if (diagnostics.size() > shown.size()) {
      shown.add("... and " + (diagnostics.size() - shown.size()) + " more\n");
    }
    return String.join("\n", shown);
  }

  public String print(Diagnostic diagnostic) {
    String colour = diagnostic.isError() ? RED : YELLOW;
    StringBuilder out = new StringBuilder();
    out.append(paint(BOLD, diagnostic.span() + ":")).append(' ');
    out.append(paint(colour, diagnostic.isError() ? "error:" : "warning:")).append(' ');
    out.append(paint(BOLD, visible(diagnostic.message()))).append('\n');
    quote(diagnostic, colour, out);
    for (String note : diagnostic.notes()) {
      note.lines().forEach(line -> out.append("  ").append(visible(line)).append('\n'));
    }
    return out.toString();
  }

  /** An error whose column is not known, as at run time. */
  public String printAtLine(Source file, int line, String message) {
    String place = paint(BOLD, file.name() + ":" + line + ":");
    String quoted = visible(window(file.lineSpan(line)).text());
    return String.join(" ", place, paint(RED, "error:"), paint(BOLD, message))
        + ("\n" + paint(BLUE, "  " + line + " |") + " " + quoted + "\n");
  }

  private void quote(Diagnostic diagnostic, String colour, StringBuilder out) {
    List<Label> marks = marks(diagnostic);
    int digits = marks.stream().mapToInt(m -> ("" + m.span().line()).length()).max().orElse(0);
    String gutter = paint(BLUE, " ".repeat(digits + 2) + " |");
    Source file = diagnostic.span().source();
    Span quoted = Span.NONE;
    for (Label mark : marks) {
      Span span = mark.span();
      if (!span.source().equals(file)) {
        file = span.source();
        out.append("  in ").append(file.name()).append(":\n");
      }
      Span line = window(span);
      if (!line.equals(quoted)) {
        quoted = line;
        String number = " ".repeat(digits + 2 - ("" + span.line()).length()) + span.line();
        out.append(paint(BLUE, number + " |"));
        out.append((" " + visible(line.text())).stripTrailing()).append('\n');
      }
      int start = Math.min(span.start(), line.end());
      int indent = width(file.span(line.start(), start));
      int length = width(file.span(line.start(), Math.min(span.end(), line.end()))) - indent;
      boolean main = span.equals(diagnostic.span());
      String underline = (main ? "^" : "-").repeat(Math.max(1, length));
      out.append(gutter).append(" ".repeat(indent + 1));
      out.append(paint(main ? colour : BLUE, (underline + " " + visible(mark.text())).strip()));
      out.append('\n');
    }
  }

  /** The places to underline, from the top, those in the diagnostic's own file first. */
  private static List<Label> marks(Diagnostic diagnostic) {
    Span main = diagnostic.span();
    List<Label> marks = new ArrayList<>(diagnostic.labels());
    if (marks.stream().noneMatch(mark -> mark.span().equals(main))) {
      marks.add(new Label(main, ""));
    }
    marks.removeIf(mark -> !mark.span().isUsers());
    marks.sort(
        Comparator.comparing((Label mark) -> !mark.span().source().equals(main.source()))
            .thenComparing(mark -> mark.span().source().name())
            .thenComparing(mark -> mark.span().start()));
    return marks;
  }

  /** The line on which a span starts; of a very long line, only the part around the span. */
  private static Span window(Span span) {
    Span line = span.source().lineSpan(span.line());
    if (line.end() - line.start() <= MAX_LINE) {
      return line;
    }
    int start = Math.max(line.start(), span.start() - MAX_LINE / 4);
    return span.source().span(start, Math.min(line.end(), start + MAX_LINE / 2));
  }

  /** Spells tabs as spaces and control characters as U+FFFD, so that every terminal agrees. */
  private static String visible(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      out.append(c == '\t' ? "    " : Character.isISOControl(c) ? "\uFFFD" : String.valueOf(c));
    }
    return out.toString();
  }

  private static int width(Span span) {
    return visible(span.text()).codePoints().map(DiagnosticPrinter::cells).sum();
  }

  /** The cells that a terminal gives a character: none for accents, two for CJK and emoji. */
  private static int cells(int c) {
    int kind = Character.getType(c);
    if (kind == Character.NON_SPACING_MARK
        || kind == Character.ENCLOSING_MARK
        || kind == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        (c >= 0x1100 && c <= 0x115F)
            || (c >= 0x2E80 && c <= 0xA4CF)
            || (c >= 0xAC00 && c <= 0xD7A3)
            || (c >= 0xF900 && c <= 0xFAFF)
            || (c >= 0xFE30 && c <= 0xFE6F)
            || (c >= 0xFF00 && c <= 0xFF60)
            || (c >= 0xFFE0 && c <= 0xFFE6)
            || (c >= 0x1F300 && c <= 0x1FAFF)
            || (c >= 0x20000 && c <= 0x3FFFD);
    return wide ? 2 : 1;
  }

  private String paint(String colour, String text) {
    return this == COLOURED ? "\033[" + colour + "m" + text + "\033[0m" : text;
  }
}
