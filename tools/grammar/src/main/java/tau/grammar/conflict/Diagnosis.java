package tau.grammar.conflict;

import tau.grammar.example.Counterexample;
import tau.grammar.lalr.Conflict;

/**
 * The cause of a conflict. Conflicts with equal diagnoses get one message.
 *
 * @param subject what is at fault: a symbol, or some rules
 */
record Diagnosis(Cause cause, Object subject) {
  /** What an example adds to what the rules' shapes told. */
  Cause refinedBy(Conflict conflict, Counterexample example) {
    boolean general =
        cause == Cause.LOOKAHEAD || (cause == Cause.DANGLING_ELSE && !example.isAmbiguity());
    if (!general) {
      return cause;
    }
    return switch (example.proof()) {
      case AMBIGUITY -> conflict.isShiftReduce() ? Cause.AMBIGUOUS : Cause.SAME_TEXT;
      case MERGED_STATES -> Cause.MERGED_STATES;
      default -> Cause.LOOKAHEAD;
    };
  }
}
