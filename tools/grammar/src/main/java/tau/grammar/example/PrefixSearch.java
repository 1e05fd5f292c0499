package tau.grammar.example;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import tau.grammar.example.Counterexample.Parse;
import tau.grammar.example.Counterexample.Proof;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.util.Lists;

/**
 * Looks for two texts that agree up to the conflict and in its lookahead, the shortest first
 * (Dijkstra). Each side climbs through the rules that use it, until both are phrases of one
 * nonterminal from one place. There are finitely many cases, so finding none shows that a canonical
 * LR(1) parser would not have the conflict.
 */
final class PrefixSearch {
  /** A derivation; it {@code waits} while all that it holds after the conflict may be empty. */
  private record Half(GrammarSymbol root, boolean waits, Trail trail) {}

  private record Pair(List<Half> sides, Overhang overhang, int cost, int steps)
      implements Comparable<Pair> {
    @Override
    public int compareTo(Pair other) {
      return cost != other.cost ? cost - other.cost : steps - other.steps;
    }

    List<Object> key() {
      List<Object> key = new ArrayList<>(overhang.symbols());
      key.add(overhang.side());
      for (Half half : sides) {
        key.add(half.root);
        key.add(half.waits);
      }
      return key;
    }
  }

  private final Counterexamples facts;
  private final GrammarSymbol lookahead;
  private final Queue<Pair> queue = new PriorityQueue<>();
  int steps;

  PrefixSearch(Counterexamples facts, GrammarSymbol lookahead) {
    this.facts = facts;
    this.lookahead = lookahead;
  }

  boolean isExhausted() {
    return queue.isEmpty();
  }

  Optional<Counterexample> both(Conflict conflict, int maxSteps) {
    LrItem complete = conflict.complete();
    for (LrItem rival : conflict.rivals()) {
      Overhang first = requireNonNull(Overhang.NONE.after(0, complete.before()));
      Pair start = new Pair(List.of(begin(complete), begin(rival)), first, 0, 0);
      grow(start, 1, rival, rival.after(), start.sides.get(1).trail);
    }
    return run(maxSteps)
        .map(pair -> new Counterexample(Proof.LOOKAHEAD, parse(pair, 0), parse(pair, 1)));
  }

  /** The shortest phrase in which the lookahead comes at the dot of this item. */
  Parse alone(LrItem item) {
    Half half = begin(item);
    grow(new Pair(List.of(half), Overhang.NONE, 0, 0), 0, item, item.after(), half.trail);
    return parse(run(Integer.MAX_VALUE).orElseThrow(), 0);
  }

  private static Half begin(LrItem item) {
    return new Half(item.rule().lhs(), true, new Trail.Begin(item));
  }

  private Parse parse(Pair pair, int side) {
    return pair.sides.get(side).trail.replay(facts.texts, lookahead);
  }

  private Optional<Pair> run(int maxSteps) {
    Set<List<Object>> seen = new HashSet<>();
    while (!queue.isEmpty() && steps < maxSteps) {
      TooLarge.stopIfInterrupted();
      Pair pair = queue.remove();
      Half one = pair.sides.get(0);
      Half other = Lists.last(pair.sides);
      if (pair.overhang.isEmpty() && one.root.equals(other.root) && !one.waits && !other.waits) {
        return Optional.of(pair);
      }
      if (seen.add(pair.key())) {
        climb(pair);
      }
    }
    return Optional.empty();
  }

  /** Only a side that is not ahead climbs, which keeps the overhang within the length of a rule. */
  private void climb(Pair pair) {
    for (int side = 0; side < pair.sides.size(); side++) {
      if (!pair.overhang.isAheadOf(1 - side)) {
        Half half = pair.sides.get(side);
        for (LrItem use : facts.usesOf(half.root)) {
          grow(pair, side, use, use.advanced().after(), new Trail.Climb(half.trail, use));
        }
      }
    }
  }

  /** Makes an item's rule the root of one side, with {@code rest} after all that the side holds. */
  private void grow(Pair pair, int side, LrItem item, List<GrammarSymbol> rest, Trail trail) {
    steps++;
    Overhang overhang =
        pair.sides.size() == 1 ? Overhang.NONE : pair.overhang.after(side, item.before());
    if (overhang == null) {
      return;
    }
    GrammarSymbol root = item.rule().lhs();
    boolean waits = pair.sides.get(side).waits;
    int cost = pair.cost + facts.texts.weight(pair.overhang.unseen(side, item.before()));
    int after = waits ? facts.texts.weightFrom(lookahead, rest) : facts.texts.weight(rest);
    if (after < ShortestTexts.IMPOSSIBLE) {
      offer(pair, side, new Half(root, false, trail), overhang, cost + after);
    }
    if (waits && facts.sets.isNullable(rest) && facts.sets.follow(root).get(lookahead.index())) {
      offer(pair, side, new Half(root, true, trail), overhang, cost);
    }
  }

  private void offer(Pair pair, int side, Half half, Overhang overhang, int cost) {
    List<Half> sides = new ArrayList<>(pair.sides);
    sides.set(side, half);
    if (overhang.isEmpty() || facts.canTakeIn(sides.get(1 - overhang.side()).root, overhang)) {
      queue.add(new Pair(sides, overhang, cost, pair.steps + 1));
    }
  }
}
