package tau.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Text with optional line breaks, in the style of Wadler's pretty printer. A {@link #group} goes on
 * one line if it fits; if not, each of its own breaks starts a new line.
 *
 * <p>Wherever parts are taken, each is a {@code Doc}, or any other object, which stands for its
 * text.
 */
public final class Doc {
  private static final int PAGE_WIDTH = 80;
  private static final int STEP = 2;

  /** Deeper text is indented no further, so that the output stays linear in the input. */
  private static final int MAX_INDENT = 60;

  private static final int TOO_WIDE = PAGE_WIDTH + 1;

  /** A space, or a new line. */
  public static final Doc LINE = new Doc(Kind.BREAK, " ", List.of(), 1);

  /** Nothing, or a new line. */
  private static final Doc SOFT_LINE = new Doc(Kind.BREAK, "", List.of(), 0);

  /** Always a new line, so that no group around it fits on one. */
  public static final Doc HARD_LINE = new Doc(Kind.BREAK, "", List.of(), TOO_WIDE);

  private enum Kind {
    TEXT,
    BREAK,
    SEQUENCE,
    INDENT,
    GROUP
  }

  private final Kind kind;
  private final String text;
  private final List<Doc> parts;

  /** The width on one line, counted only as far as {@link #TOO_WIDE}. */
  private final int width;

  private Doc(Kind kind, String text, List<Doc> parts, int width) {
    this.kind = kind;
    this.text = text;
    this.parts = parts;
    this.width = Math.min(width, TOO_WIDE);
  }

  /** The parts, one after another. */
  public static Doc of(Object... parts) {
    return compose(Kind.SEQUENCE, List.of(parts));
  }

  public static Doc group(Object... parts) {
    return compose(Kind.GROUP, List.of(parts));
  }

  /** The lines that start within these parts are indented one step more. */
  public static Doc indent(Object... parts) {
    return compose(Kind.INDENT, List.of(parts));
  }

  public static Doc join(Object separator, List<?> items) {
    List<Object> parts = new ArrayList<>();
    for (Object item : items) {
      if (!parts.isEmpty()) {
        parts.add(separator);
      }
      parts.add(item);
    }
    return compose(Kind.SEQUENCE, parts);
  }

  /** {@code head body}, or the body indented under the head. */
  public static Doc hang(Object head, Object body) {
    return of(head, group(indent(LINE, body)));
  }

  /** {@code (a, b, c)}, or one item a line between the brackets. */
  public static Doc list(String open, List<?> items, String close) {
    if (items.isEmpty()) {
      return of(open, close);
    }
    return group(open, indent(SOFT_LINE, join(of(",", LINE), items)), SOFT_LINE, close);
  }

  /** Items between braces, one a line unless there is just one. */
  public static Doc block(List<?> items) {
    if (items.isEmpty()) {
      return of("{}");
    }
    return group("{", indent(LINE, join(of(";", HARD_LINE), items)), LINE, "}");
  }

  private static Doc compose(Kind kind, List<Object> parts) {
    List<Doc> docs = new ArrayList<>(parts.size());
    int width = 0;
    for (Object part : parts) {
      Doc doc = part instanceof Doc given ? given : text(part.toString());
      docs.add(doc);
      width = Math.min(width + doc.width, TOO_WIDE);
    }
    return new Doc(kind, "", docs, width);
  }

  private static Doc text(String text) {
    return new Doc(Kind.TEXT, text, List.of(), text.length());
  }

  /** A part that is still to be written, and whether its group was put on one line. */
  private record Pending(Doc doc, int indent, boolean flat) {}

  /** The text, laid out for 80 columns. */
  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    int lineStart = 0;
    Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(this, 0, false)));
    while (!pending.isEmpty()) {
      Pending next = pending.pop();
      Doc doc = next.doc;
      if (doc.kind == Kind.BREAK && !next.flat) {
        while (out.length() > lineStart && out.charAt(out.length() - 1) == ' ') {
          out.setLength(out.length() - 1);
        }
        lineStart = out.append('\n').length();
        out.append(" ".repeat(Math.min(next.indent, MAX_INDENT)));
      } else {
        out.append(doc.text);
      }
      int room = PAGE_WIDTH - (out.length() - lineStart) - doc.width;
      boolean flat = next.flat || (doc.kind == Kind.GROUP && restOfLineFits(pending, room));
      int indent = next.indent + (doc.kind == Kind.INDENT ? STEP : 0);
      for (int i = doc.parts.size() - 1; i >= 0; i--) {
        pending.push(new Pending(doc.parts.get(i), indent, flat));
      }
    }
    return out.toString();
  }

  /** Whether the text before the next chance to break takes no more than {@code room} columns. */
  private static boolean restOfLineFits(Deque<Pending> pending, int room) {
    int left = room;
    Deque<Doc> ahead = new ArrayDeque<>();
    for (Pending next : pending) {
      ahead.push(next.doc);
      while (!ahead.isEmpty()) {
        Doc doc = ahead.pop();
        if (left < 0 || doc.kind == Kind.BREAK) {
          return left >= 0;
        }
        left -= doc.text.length();
        for (int i = Math.min(doc.parts.size(), PAGE_WIDTH) - 1; i >= 0; i--) {
          ahead.push(doc.parts.get(i));
        }
      }
    }
    return left >= 0;
  }
}
