package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.example.Counterexample;
import tau.grammar.lalr.Conflict;

/**
 * All the conflicts that have one cause.
 *
 * @param conflicts the first is the one that the example is for
 */
public record ExplainedConflict(
    Cause cause, List<Conflict> conflicts, Counterexample example, @Nullable Repair repair) {
  public Conflict first() {
    return conflicts.get(0);
  }

  /** How many of them CUP counts. */
  public int reported() {
    return (int)
        conflicts.stream().filter(c -> c.settlement() == Conflict.Settlement.REPORTED).count();
  }

  ExplainedConflict with(List<Conflict> more) {
    List<Conflict> all = new ArrayList<>(conflicts);
    all.addAll(more);
    return new ExplainedConflict(cause, all, example, repair);
  }
}
