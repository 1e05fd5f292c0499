import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Tarjan's algorithm, which finds the strongly connected components in one depth-first search. */
final class Components {
  /** The number of a node that is already in a component. It lowers no other. */
  private static final int FINISHED = Integer.MAX_VALUE;

  /** The edges that leave each node. */
  interface Graph {
    List<Decl> successors(Decl node);
  }

  private final Graph graph;
  private final Map<Decl, Integer> numbers = new IdentityHashMap<>();
  private final List<Decl> stack = new ArrayList<>();
  private final List<List<Decl>> found = new ArrayList<>();

  private Components(Graph graph) {
    this.graph = graph;
  }

  /** Each component comes after all that it reaches, and has its nodes in the given order. */
  static List<List<Decl>> of(List<Decl> nodes, Graph graph) {
    Components search = new Components(graph);
    nodes.forEach(search::visit);
    search.found.forEach(component -> component.sort(Comparator.comparingInt(nodes::indexOf)));
    return search.found;
  }

  /** Gives the lowest place on the stack that can be reached from this node. */
  private int visit(Decl node) {
    if (numbers.containsKey(node)) return numbers.get(node);
    int number = stack.size();
    numbers.put(node, number);
    stack.add(node);
    int lowest = number;
    for (Decl next : graph.successors(node)) lowest = Math.min(lowest, visit(next));
    if (lowest == number) { // Nothing from here on leads further back.
      List<Decl> component = stack.subList(number, stack.size());
      component.forEach(member -> numbers.put(member, FINISHED));
      found.add(new ArrayList<>(component));
      component.clear();
    }
    return lowest;
  }
}
