package tau.grammar.flex;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jflex.base.IntPair;
import jflex.core.NFA;
import jflex.state.StateSet;
import org.jspecify.annotations.Nullable;
import tau.grammar.rules.Fixpoint;
import tau.util.Lists;

/** The part of JFlex's NFA that one rule's pattern gives, with its states numbered from 0. */
public final class RuleNfa {
  /** A move on any of some character classes, or with none, a move on no input. */
  public record Edge(int from, int to, BitSet classes) {}

  private final Alphabet alphabet;
  private final List<List<Edge>> edges = new ArrayList<>();
  private final int accepting;

  /**
   * Copies the states that can be reached, in the order in which a search meets them. With no
   * pattern, and so no {@code ends}, it has no states.
   */
  RuleNfa(Alphabet alphabet, NFA nfa, @Nullable IntPair ends) {
    this.alphabet = alphabet;
    List<Integer> order = new ArrayList<>(ends == null ? List.of() : List.of(ends.start()));
    Map<Integer, Integer> numbers =
        new HashMap<>(ends == null ? Map.of() : Map.of(ends.start(), 0));
    for (int from = 0; from < order.size(); from++) {
      Map<Integer, Edge> labelled = new LinkedHashMap<>();
      List<Edge> out = new ArrayList<>();
      for (int code = -1; code < alphabet.size(); code++) {
        int state = order.get(from);
        StateSet targets = code < 0 ? nfa.epsilon(state) : nfa.reachableStates(state, code);
        for (int target : targets == null ? List.<Integer>of() : targets) {
          if (numbers.putIfAbsent(target, order.size()) == null) {
            order.add(target);
          }
          Edge edge = new Edge(from, requireNonNull(numbers.get(target)), new BitSet());
          if (code >= 0) {
            labelled.computeIfAbsent(target, key -> edge).classes().set(code);
          } else if (edge.to() != from) {
            out.add(edge);
          }
        }
      }
      out.addAll(labelled.values());
      edges.add(out);
    }
    accepting = ends == null ? -1 : numbers.getOrDefault(ends.end(), -1);
  }

  public int stateCount() {
    return edges.size();
  }

  /** The one final state; -1 if the pattern matches nothing. */
  public int accepting() {
    return accepting;
  }

  public List<Edge> edges() {
    return Lists.flatMap(edges, out -> out);
  }

  /** Whether it is a plain chain of states, as a keyword's is. */
  boolean isOneText() {
    return Lists.all(edges(), edge -> edge.to() == edge.from() + 1)
        && (stateCount() > 2 || !(matches("a") || matches("1")));
  }

  public boolean matches(String text) {
    BitSet states = start();
    for (int character : text.codePoints().toArray()) {
      states = step(states, character);
    }
    return accepts(states);
  }

  /** A shortest text that it matches, other than the empty one. */
  Optional<String> sample() {
    record Reached(BitSet states, String text) {}
    Deque<Reached> queue = new ArrayDeque<>(List.of(new Reached(start(), "")));
    BitSet seen = new BitSet();
    while (!queue.isEmpty()) {
      Reached from = queue.remove();
      for (int character : alphabet.samples()) {
        Reached next =
            new Reached(step(from.states, character), from.text + Character.toString(character));
        if (accepts(next.states)) {
          return Optional.of(next.text);
        }
        if (Fixpoint.addAll(seen, next.states)) {
          queue.add(next);
        }
      }
    }
    return Optional.empty();
  }

  private boolean accepts(BitSet states) {
    return accepting >= 0 && states.get(accepting);
  }

  private BitSet start() {
    return edges.isEmpty() ? new BitSet() : enter(0, new BitSet());
  }

  private BitSet step(BitSet states, int character) {
    int code = alphabet.classOf(character);
    BitSet next = new BitSet();
    for (int i = states.nextSetBit(0); i >= 0 && code >= 0; i = states.nextSetBit(i + 1)) {
      for (Edge edge : edges.get(i)) {
        if (edge.classes().get(code)) {
          enter(edge.to(), next);
        }
      }
    }
    return next;
  }

  /** Adds a state to a set, with all that it leads to on no input. */
  private BitSet enter(int state, BitSet states) {
    states.set(state);
    for (Edge edge : edges.get(state)) {
      if (edge.classes().isEmpty() && !states.get(edge.to())) {
        enter(edge.to(), states);
      }
    }
    return states;
  }
}
