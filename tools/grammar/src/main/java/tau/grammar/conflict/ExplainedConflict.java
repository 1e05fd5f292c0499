package tau.grammar.conflict;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.grammar.example.Counterexample;
import tau.grammar.lalr.Conflict;
import tau.util.Lists;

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

  /** Those that CUP counts. */
  public List<Conflict> reported() {
    return Lists.filter(conflicts, Conflict::isReported);
  }

  ExplainedConflict with(List<Conflict> more) {
    return new ExplainedConflict(cause, Lists.concat(conflicts, more), example, repair);
  }
}
