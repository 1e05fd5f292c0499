package tau.resolve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tarjan's algorithm: the strongly connected components of a graph of numbered nodes. */
public final class Components {
  private static final int FINISHED = Integer.MAX_VALUE;

  private final List<List<Integer>> edges;
  private final int[] reached;
  private final List<Integer> stack = new ArrayList<>();
  private final List<List<Integer>> components = new ArrayList<>();

  private Components(List<List<Integer>> edges) {
    this.edges = edges;
    this.reached = new int[edges.size()];
  }

  /** Each component is sorted, and comes after all those that it has an edge to. */
  public static List<List<Integer>> of(List<List<Integer>> edges) {
    Components search = new Components(edges);
    for (int node = 0; node < edges.size(); node++) {
      search.visit(node);
    }
    return search.components;
  }

  /** Gives the lowest place on the stack, from 1, that the node can reach. */
  private int visit(int node) {
    if (reached[node] != 0) {
      return reached[node];
    }
    stack.add(node);
    int place = stack.size();
    int lowest = place;
    reached[node] = place;
    for (int next : edges.get(node)) {
      lowest = Math.min(lowest, visit(next));
    }
    if (lowest < place) {
      return lowest;
    }
    List<Integer> top = stack.subList(place - 1, stack.size());
    List<Integer> component = new ArrayList<>(top);
    top.clear();
    component.forEach(member -> reached[member] = FINISHED);
    Collections.sort(component);
    components.add(component);
    return FINISHED;
  }
}
