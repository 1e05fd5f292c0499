package tau.c;

import java.util.ArrayList;
import java.util.List;

/** The indented lines of a function's body, and whether control can reach their end. */
final class CWriter {
  /** Deeper blocks go no further right, so that the text stays linear in size. */
  private static final int MAX_INDENT = 30;

  /** A placeholder for text that is filled in later. It is left out if it stays empty. */
  static final class Line {
    private final String indent;
    private String text = "";

    private Line(int depth) {
      indent = "  ".repeat(Math.min(depth, MAX_INDENT));
    }

    void set(String newText) {
      text = newText;
    }
  }

  private final List<Line> lines = new ArrayList<>();
  private int depth = 1;
  private boolean reachable = true;

  boolean isReachable() {
    return reachable;
  }

  Line blank() {
    return add(new Line(depth));
  }

  /** A label stands out to the left. */
  Line blankForLabel() {
    return add(new Line(depth - 1));
  }

  private Line add(Line line) {
    lines.add(line);
    return line;
  }

  void line(String text) {
    blank().set(text);
  }

  /** A statement after which the code is unreachable. */
  void leave(String statement) {
    line(statement);
    stop();
  }

  void stop() {
    reachable = false;
  }

  /** Marks this point as reachable by a jump, if {@code comes}. */
  void arrive(boolean comes) {
    reachable |= comes;
  }

  /** Writes an indented branch, and gives whether control can come out of its end. */
  boolean branch(Runnable body) {
    reachable = true;
    depth++;
    body.run();
    depth--;
    return reachable;
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    for (Line line : lines) {
      if (!line.text.isEmpty()) {
        out.append(line.indent).append(line.text).append('\n');
      }
    }
    return out.toString();
  }
}
