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

  private record Half(GrammarSymbol root, Pending pending, Trail trail) {
    int weight() {
      return pending.weight;
    }

    Half matched(@Nullable GrammarSymbol first) {
      return new Half(root, pending.rest(), new Trail.Match(trail, first));
    }
  }

  private record Pair(
      Half one,
      Half other,
      Overhang overhang,
      boolean pastLookahead,
      int cost,
      int steps,
      int estimate)
      implements Comparable<Pair> {
    Pair(Half one, Half other, Overhang overhang, boolean past, int cost, int steps) {
      this(one, other, overhang, past, cost, steps, cost + Math.max(one.weight(), other.weight()));
    }

    Half side(int side) {
      return side == 0 ? one : other;
    }

    Pair with(int side, Half half, Overhang left, int more) {
      return side == 0
          ? new Pair(half, other, left, pastLookahead, cost + more, steps + 1)
          : new Pair(one, half, left, pastLookahead, cost + more, steps + 1);
    }

    @Override
    public int compareTo(Pair pair) {
      return estimate != pair.estimate ? estimate - pair.estimate : steps - pair.steps;
    }

    /** Pairs have equal keys when the same steps would complete them. */
    List<Object> key() {
      return List.of(
          pastLookahead,
          one.root,
          one.pending,
          other.root,
          other.pending,
          overhang.side(),
          overhang.symbols());
    }

    boolean isUnified() {
      return overhang.isEmpty()
          && one.root.equals(other.root)
          && one.pending.isEmpty()
          && other.pending.isEmpty();
    }
  }

  private final Counterexamples facts;
  private final BitSet lookaheads = new BitSet();
  private final Pending nothing = new Pending();
  private final Queue<Pair> queue = new PriorityQueue<>();
  private final Set<List<Object>> seen = new HashSet<>();
  private final BitSet scratch = new BitSet();
  int steps;

  AmbiguitySearch(Counterexamples facts, Conflict conflict) {
    this.facts = facts;
    conflict.terminals().forEach(terminal -> lookaheads.set(terminal.index()));
    LrItem complete = conflict.complete();
    for (LrItem rival : conflict.rivals()) {
      Overhang first = requireNonNull(Overhang.NONE.after(0, complete.before()));
      int cost = weight(complete.before()) + weight(first.unseen(1, rival.before()));
      Overhang both = requireNonNull(first.after(1, rival.before()));
      offer(new Pair(begin(complete), begin(rival), both, false, cost, 0));
    }
  }

  private Half begin(LrItem item) {
    Pending pending = nothing.behind(item.rule(), item.dot(), facts);
    return new Half(item.rule().lhs(), pending, new Trail.Begin(item));
  }

  Optional<Counterexample> run(int maxSteps) {
    while (!queue.isEmpty() && steps < maxSteps) {
      TooLarge.stopIfInterrupted();
      Pair pair = queue.remove();
      if (pair.isUnified()) {
        Counterexample.Parse reducing = pair.one.trail.replay(facts.texts, null);
        Counterexample.Parse rival = pair.other.trail.replay(facts.texts, null);
        return Optional.of(new Counterexample(Proof.AMBIGUITY, reducing, rival));
      }
      if (pair.steps < MAX_DEPTH
          && pair.overhang.symbols().size() < MAX_OVERHANG
          && seen.add(pair.key())) {
        advance(pair);
      }
    }
    return Optional.empty();
  }

  private void advance(Pair pair) {
    Pending one = pair.one.pending;
    Pending other = pair.other.pending;
    boolean same = !one.isEmpty() && !other.isEmpty() && one.head().equals(other.head());
    if (same) {
      match(pair, one.head());
    }
    for (int side = 0; side < 2; side++) {
      Pending mine = pair.side(side).pending;
      Pending theirs = pair.side(1 - side).pending;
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
    Half one = pair.one.matched(first);
    Half other = pair.other.matched(first);
    offer(new Pair(one, other, pair.overhang, true, pair.cost + weight, pair.steps + 1));
  }

  private void expand(Pair pair, int side, int penalty) {
    Half half = pair.side(side);
    for (Production rule : facts.grammar.rulesOf(half.pending.head())) {
      Pending pending = half.pending.rest().behind(rule, 0, facts);
      Half grown = new Half(half.root, pending, new Trail.Expand(half.trail, rule));
      offer(pair.with(side, grown, pair.overhang, penalty));
    }
  }

  private void climb(Pair pair, int side) {
    Half half = pair.side(side);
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
    BitSet next = nextTokens(pair.one);
    if (!pair.pastLookahead) {
      scratch.clear();
      scratch.or(next);
      scratch.and(lookaheads);
      next = scratch;
    }
    boolean possible = next.intersects(nextTokens(pair.other));
    GrammarSymbol behind = pair.side(1 - pair.overhang.side()).root;
    if ((possible && facts.canTakeIn(behind, pair.overhang))
        || (pair.pastLookahead && pair.isUnified())) {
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
