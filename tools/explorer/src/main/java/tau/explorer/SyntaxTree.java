package tau.explorer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.syntax.Outline;
import tau.syntax.SourceFile;
import tau.util.Lists;

/** The declarations of a program as one list of typed nodes, each before its children. */
final class SyntaxTree {
  private static final Set<String> DECLARATIONS = Set.of("Func", "Constant", "Variable");

  private final List<TreeNode> nodes = new ArrayList<>();
  private final Sheet sheet;
  private final TypesBySpan types;

  private SyntaxTree(Sheet sheet, TypesBySpan types) {
    this.sheet = sheet;
    this.types = types;
  }

  static List<TreeNode> of(List<SourceFile> files, Sheet sheet, TypesBySpan types) {
    SyntaxTree tree = new SyntaxTree(sheet, types);
    for (SourceFile file : files) {
      tree.addAll(Outline.of(file).children(), TreeNode.NO_PARENT);
    }
    return tree.nodes;
  }

  private void addAll(List<Outline> siblings, int parent) {
    Map<String, String> functions = new HashMap<>();
    for (Outline node : siblings) {
      int start = sheet.start(node.span());
      String type = typeOf(node);
      if (node.label().equals("Func")) {
        // Only the first clause of a function is known by its place.
        String own = types.ofFunction(start, sheet.start(node.children().get(0).span()));
        type = functions.merge(node.detail(), own, (first, next) -> next.isEmpty() ? first : next);
      }
      nodes.add(
          new TreeNode(node.label(), node.detail(), type, start, sheet.end(node.span()), parent));
      addAll(node.children(), nodes.size() - 1);
    }
  }

  private String typeOf(Outline node) {
    String own = DECLARATIONS.contains(node.label()) ? "" : types.of(node.span());
    boolean endsInItsValue = node.label().equals("Block") || node.label().equals("Let");
    return own.isEmpty() && endsInItsValue && !node.children().isEmpty()
        ? typeOf(Lists.last(node.children()))
        : own;
  }
}
