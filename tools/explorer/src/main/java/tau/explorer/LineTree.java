package tau.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.util.Lists;

/** A coarser tree, for code that is linked by {@code .line}: each declaration, over its lines. */
final class LineTree {
  private static final Pattern LINE = Pattern.compile("\\S(?:[^\\r\\n]*\\S)?");

  private LineTree() {}

  /** The clauses of a function become one declaration. */
  static List<TreeNode> of(List<TreeNode> syntax, String text) {
    List<TreeNode> roots = Lists.filter(syntax, node -> node.parent() == TreeNode.NO_PARENT);
    List<TreeNode> nodes = new ArrayList<>();
    int next = 0;
    while (next < roots.size()) {
      TreeNode first = roots.get(next);
      do {
        next++;
      } while (next < roots.size() && areClauses(first, roots.get(next)));
      int end = roots.get(next - 1).end();
      int parent = nodes.size();
      nodes.add(
          new TreeNode(
              first.label(), first.detail(), first.type(), first.start(), end, first.parent()));
      for (Matcher line = LINE.matcher(text).region(first.start(), end); line.find(); ) {
        nodes.add(new TreeNode("Line", "", "", line.start(), line.end(), parent));
      }
    }
    return nodes;
  }

  private static boolean areClauses(TreeNode one, TreeNode other) {
    return one.isFunction(other.detail()) && other.isFunction(one.detail());
  }
}
