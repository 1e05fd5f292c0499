package tau.syntax;

import java.util.List;
import tau.source.Graphviz;
import tau.source.Span;

/**
 * A syntax tree as plain labelled nodes, for printing and drawing. Two trees are the same but for
 * their spans exactly when their outlines have the same {@link #text}.
 *
 * @param label the label of the node's rule in Tau.cf
 * @param detail the name, operator or literal that the node holds, or ""
 */
public record Outline(String label, String detail, Span span, List<Outline> children) {
  /** Deeper nodes give their depth as a number, so that the text stays linear in the tree. */
  private static final int MAX_DRAWN_DEPTH = 40;

  public static Outline of(SourceFile file) {
    return new Outliner().file(file);
  }

  public static Outline of(Exp exp) {
    return exp.accept(new Outliner());
  }

  public String title() {
    return detail.isEmpty() ? label : label + " " + detail;
  }

  /** One node a line, each joined to its parent. */
  public String text() {
    StringBuilder out = new StringBuilder(title()).append('\n');
    appendChildren("", 1, out);
    return out.toString();
  }

  private void appendChildren(String margin, int depth, StringBuilder out) {
    boolean drawn = depth <= MAX_DRAWN_DEPTH;
    for (int i = 0; i < children.size(); i++) {
      boolean last = i == children.size() - 1;
      String branch = !drawn ? "[" + depth + "] " : last ? "└─ " : "├─ ";
      out.append(margin).append(branch).append(children.get(i).title()).append('\n');
      children
          .get(i)
          .appendChildren(!drawn ? margin : margin + (last ? "   " : "│  "), depth + 1, out);
    }
  }

  /** The tree as a graph for Graphviz. */
  public String dot() {
    StringBuilder out = new StringBuilder("digraph tree {\n  ordering=out;\n");
    out.append("  node [shape=box, style=rounded, fontname=\"monospace\"];\n");
    appendDot(0, out);
    return out.append("}\n").toString();
  }

  /** Writes this node under the number {@code id}, and returns the next free number. */
  private int appendDot(int id, StringBuilder out) {
    out.append("  n" + id + " [label=\"" + Graphviz.escaped(title()) + "\"];\n");
    int free = id + 1;
    for (Outline child : children) {
      out.append("  n" + id + " -> n" + free + ";\n");
      free = child.appendDot(free, out);
    }
    return free;
  }
}
