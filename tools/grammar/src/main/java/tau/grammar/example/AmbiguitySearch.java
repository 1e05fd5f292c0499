package tau.grammar.example;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.grammar.example.Counterexample.Proof;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;

/**
 * Looks for one text with two parses, the shortest first (A*). Each side is a derivation with some
 * symbols still pending. A step matches the two sides' first pending symbols, or expands one, or
 * puts a finished side inside a rule that uses it. It ends when both are the same whole phrase.
 */
final class AmbiguitySearch {
  /** Expanding a symbol that both sides have next seldom helps, so it is tried late. */
  private static final int DETOUR = 4 * ShortestTexts.TOKEN;

  /** Without these, a search that has one way to go on would grow very large trees. */
  private static final int MAX_DEPTH = 400;

  private static final int MAX_OVERHANG = 64;

  private record Half(GrammarSymbol root, Pending pending, Trail trail) {}

  /** Pairs are equal when the same steps would complete them. */
  private static final class Pair implements Comparable<Pair> {
    final Half[] sides;
    final Overhang overhang;
    final boolean pastLookahead;
    final int cost;
    final int estimate;
    final int steps;

    Pair(Half[] sides, Overhang overhang, boolean pastLookahead, int cost, int steps) {
      this.sides = sides;
      this.overhang = overhang;
      this.pastLookahead = pastLookahead;
      this.cost = cost;
      this.steps = steps;
      estimate = cost + Math.max(sides[0].pending.weight, sides[1].pending.weight);
    }

    Pair with(int side, Half half, Overhang left, int more) {
      Half[] both = side == 0 ? new Half[] {half, sides[1]} : new Half[] {sides[0], half};
      return new Pair(both, left, pastLookahead, cost + more, steps + 1);
    }

    @Override
    public int compareTo(Pair other) {
      return estimate != other.estimate ? estimate - other.estimate : steps - other.steps;
    }

    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Pair other
          && pastLookahead == other.pastLookahead
          && agrees(0, other)
          && agrees(1, other)
          && overhang.side() == other.overhang.side()
          && overhang.symbols().equals(other.overhang.symbols());
    }

    private boolean agrees(int side, Pair other) {
      return sides[side].root.equals(other.sides[side].root)
          && sides[side].pending.equals(other.sides[side].pending);
    }

    @Override
    public int hashCode() {
      int hash = overhang.symbols().hashCode();
      for (Half half : sides) {
        hash = (hash * 31 + half.root.index()) * 31 + half.pending.hashCode();
      }
      return hash;
    }
  }

  private final Counterexamples facts;
  private final BitSet lookaheads = new BitSet();
  private final Pending nothing = new Pending();
  private final Queue<Pair> queue = new PriorityQueue<>();
  private final Set<Pair> seen = new HashSet<>();
  private final BitSet scratch = new BitSet();
  private int steps;

  AmbiguitySearch(Counterexamples facts, Conflict conflict) {
    this.facts = facts;
    conflict.terminals().forEach(terminal -> lookaheads.set(terminal.index()));
    LrItem complete = new LrItem(conflict.reduce(), conflict.reduce().length());
    for (LrItem rival : conflict.rivals()) {
      Overhang first = requireNonNull(Overhang.NONE.after(0, complete.before()));
      int cost = weight(complete.before()) + weight(first.unseen(1, rival.before()));
      Overhang both = requireNonNull(first.after(1, rival.before()));
      offer(new Pair(new Half[] {begin(complete), begin(rival)}, both, false, cost, 0));
    }
  }

  private Half begin(LrItem item) {
    Pending pending = nothing.behind(item.rule(), item.dot(), facts);
    return new Half(item.rule().lhs(), pending, new Trail.Begin(item));
  }

  int steps() {
    return steps;
  }

  Optional<Counterexample> run(int maxSteps) {
    while (!queue.isEmpty() && steps < maxSteps) {
      TooLarge.stopIfInterrupted();
      Pair pair = queue.remove();
      if (isUnified(pair)) {
        return Optional.of(
            new Counterexample(
                Proof.AMBIGUITY,
                pair.sides[0].trail.replay(facts.texts, null),
                pair.sides[1].trail.replay(facts.texts, null)));
      }
      if (pair.steps < MAX_DEPTH
          && pair.overhang.symbols().size() < MAX_OVERHANG
          && seen.add(pair)) {
        advance(pair);
      }
    }
    return Optional.empty();
  }

  private static boolean isUnified(Pair pair) {
    return pair.overhang.isEmpty()
        && pair.sides[0].root.equals(pair.sides[1].root)
        && pair.sides[0].pending.isEmpty()
        && pair.sides[1].pending.isEmpty();
  }

  private void advance(Pair pair) {
    Pending one = pair.sides[0].pending;
    Pending other = pair.sides[1].pending;
    boolean same = !one.isEmpty() && !other.isEmpty() && one.head().equals(other.head());
    if (same) {
      match(pair, one.head());
    }
    for (int side = 0; side < 2; side++) {
      Pending mine = pair.sides[side].pending;
      Pending theirs = pair.sides[1 - side].pending;
      if (mine.isEmpty()) {
        if (!theirs.isEmpty() || !pair.overhang.isAheadOf(1 - side)) {
          climb(pair, side);
        }
      } else if (!theirs.isEmpty() || mine.nullable) {
        boolean mayVanish = !pair.pastLookahead && facts.sets.isNullable(mine.head());
        expand(pair, side, same && !mayVanish ? DETOUR : 0);
      }
    }
  }

  /** The first text after the conflict must begin with the conflict's lookahead. */
  private void match(Pair pair, GrammarSymbol symbol) {
    GrammarSymbol first = null;
    int weight = Pending.weight(symbol, facts.texts);
    if (!pair.pastLookahead) {
      BitSet possible = (BitSet) lookaheads.clone();
      possible.and(facts.sets.first(symbol));
      if (possible.isEmpty()) {
        return;
      }
      first = facts.grammar.symbols().get(possible.length() - 1);
      weight = facts.texts.weightFrom(first, List.of(symbol));
    }
    Half[] sides = new Half[2];
    for (int side = 0; side < 2; side++) {
      Half half = pair.sides[side];
      sides[side] = new Half(half.root, half.pending.rest(), new Trail.Match(half.trail, first));
    }
    offer(new Pair(sides, pair.overhang, true, pair.cost + weight, pair.steps + 1));
  }

  private void expand(Pair pair, int side, int penalty) {
    Half half = pair.sides[side];
    for (Production rule : facts.grammar.rulesOf(half.pending.head())) {
      Pending pending = half.pending.rest().behind(rule, 0, facts);
      Half grown = new Half(half.root, pending, new Trail.Expand(half.trail, rule));
      offer(pair.with(side, grown, pair.overhang, penalty));
    }
  }

  private void climb(Pair pair, int side) {
    Half half = pair.sides[side];
    for (LrItem use : facts.usesOf(half.root)) {
      Overhang overhang = pair.overhang.after(side, use.before());
      if (overhang != null) {
        Pending pending = nothing.behind(use.rule(), use.dot() + 1, facts);
        Half grown = new Half(use.rule().lhs(), pending, new Trail.Climb(half.trail, use));
        offer(pair.with(side, grown, overhang, weight(pair.overhang.unseen(side, use.before()))));
      }
    }
  }

  private int weight(List<GrammarSymbol> symbols) {
    int sum = 0;
    for (GrammarSymbol symbol : symbols) {
      sum += Pending.weight(symbol, facts.texts);
    }
    return sum;
  }

  /** Drops a pair whose sides cannot have the same next token, or the same stack. */
  private void offer(Pair pair) {
    steps++;
    BitSet next = nextTokens(pair.sides[0]);
    boolean possible;
    if (pair.pastLookahead) {
      possible = next.intersects(nextTokens(pair.sides[1]));
    } else {
      scratch.clear();
      scratch.or(next);
      scratch.and(lookaheads);
      possible = scratch.intersects(nextTokens(pair.sides[1]));
    }
    GrammarSymbol behind = pair.sides[1 - pair.overhang.side()].root;
    if ((possible && facts.canTakeIn(behind, pair.overhang))
        || (pair.pastLookahead && isUnified(pair))) {
      queue.add(pair);
    }
  }

  private BitSet nextTokens(Half half) {
    if (!half.pending.nullable) {
      return half.pending.first;
    }
    BitSet next = facts.sets.follow(half.root);
    if (!half.pending.isEmpty()) {
      next = (BitSet) next.clone();
      next.or(half.pending.first);
    }
    return next;
  }
}
