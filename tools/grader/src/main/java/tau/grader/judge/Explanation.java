package tau.grader.judge;

import java.util.List;
import tau.source.Wording;

/** The text that explains a failed test: titled blocks, each cut to a length that can be read. */
final class Explanation {
  private static final int MAX_SOURCE_LINES = 60;
  private static final int MAX_LINES = 20;
  private static final int MAX_WIDTH = 200;
  private static final int LINES_BEFORE_DIFFERENCE = 5;

  private final StringBuilder text = new StringBuilder();

  Explanation source(String name, String program) {
    text.append(name).append(":\n");
    List<String> lines = program.stripTrailing().lines().toList();
    int first = (int) lines.stream().takeWhile(String::isBlank).count();
    int end = Math.min(lines.size(), first + MAX_SOURCE_LINES);
    for (int i = first; i < end; i++) {
      String number = Integer.toString(i + 1);
      line(" ".repeat(Math.max(0, 3 - number.length())) + number + " | " + lines.get(i));
    }
    return omitted(lines.size() - end);
  }

  /** Adds nothing if there is nothing to show. */
  Explanation block(String title, String body) {
    return blockFrom(title, body, 0);
  }

  /** Shows both outputs from just before the first line on which they differ, and marks it. */
  Explanation outputs(Outputs outputs) {
    int differing = outputs.differing();
    int from = differing < MAX_LINES ? 0 : differing - LINES_BEFORE_DIFFERENCE;
    return block("expected output", outputs.wanted(), from, differing)
        .block("actual output", outputs.printed(), from, differing);
  }

  /** Shows a text from the line with this index on. */
  Explanation blockFrom(String title, String body, int from) {
    return body.isBlank() ? this : block(title, body.lines().toList(), from, -1);
  }

  private Explanation block(String title, List<String> lines, int from, int marked) {
    text.append(title).append(lines.isEmpty() ? ": nothing\n" : ":\n");
    omitted(from);
    int end = Math.min(lines.size(), from + MAX_LINES);
    for (int i = from; i < end; i++) {
      line((i == marked ? "  > " : "    ") + lines.get(i));
    }
    return omitted(lines.size() - end);
  }

  private Explanation omitted(int lines) {
    if (lines > 0) {
      line("    ... " + Wording.count(lines, "line"));
    }
    return this;
  }

  /** Adds text that is already laid out. */
  Explanation lines(String laidOut) {
    laidOut.lines().forEach(this::line);
    return this;
  }

  /** Adds a command, whole however long, so that it can be pasted. */
  void command(String purpose, String command) {
    text.append(purpose).append(":\n    ").append(command).append('\n');
  }

  private void line(String line) {
    text.append(readable(line, MAX_WIDTH)).append('\n');
  }

  /** Cuts a line, and keeps a program's control characters away from the terminal. */
  static String readable(String line, int width) {
    StringBuilder shown = new StringBuilder();
    line.codePoints()
        .limit(width)
        .forEach(c -> shown.appendCodePoint(Character.isISOControl(c) && c != '\t' ? 0xFFFD : c));
    return shown.length() < line.length() ? shown + "..." : shown.toString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
