package tau.grammar.rules;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Solves equations between sets by applying them until nothing changes. */
public final class Fixpoint {
  private Fixpoint() {}

  /** The step gives whether it changed anything. */
  public static <T> void iterate(List<T> items, Predicate<T> step) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (T item : items) {
        changed |= step.test(item);
      }
    }
  }

  /** Gives whether the set grew. */
  public static boolean addAll(BitSet set, BitSet more) {
    int before = set.cardinality();
    set.or(more);
    return set.cardinality() > before;
  }
}
