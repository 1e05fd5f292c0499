package tau.generator;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import tau.source.Span;

/** Looks through a syntax tree by reflection, so as to share nothing with the code under test. */
final class Nodes {
  private Nodes() {}

  /** Every record and value in the tree, each before its parts. */
  static List<Object> of(Object tree) {
    List<Object> nodes = new ArrayList<>();
    collect(tree, nodes);
    return nodes;
  }

  /** Equal for two trees that differ only in their spans. */
  static List<String> shape(Object tree) {
    return of(tree).stream().map(Nodes::label).toList();
  }

  private static String label(Object node) {
    if (node instanceof List<?> list) {
      return "list of " + list.size();
    }
    Object value = node instanceof BigDecimal exact ? exact.stripTrailingZeros() : node;
    return node.getClass().getName() + (node instanceof Record ? "" : " " + value);
  }

  private static void collect(Object node, List<Object> nodes) {
    if (node instanceof Span) {
      return;
    }
    nodes.add(node == null ? "nothing" : node);
    if (node instanceof List<?> list) {
      list.forEach(item -> collect(item, nodes));
    } else if (node instanceof Record) {
      for (RecordComponent component : node.getClass().getRecordComponents()) {
        try {
          collect(component.getAccessor().invoke(node), nodes);
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(component.toString(), e);
        }
      }
    }
  }
}
