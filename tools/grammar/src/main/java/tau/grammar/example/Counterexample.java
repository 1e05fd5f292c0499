package tau.grammar.example;

import java.util.List;
import tau.grammar.rules.Production;

/**
 * Two parses that part at a conflict.
 *
 * @param reducing the one that reduces there, by the conflict's first rule
 * @param rival the one that shifts, or reduces by the other rule
 */
public record Counterexample(Proof proof, Parse reducing, Parse rival) {
  public enum Proof {
    /** Both parses are of one text, from one nonterminal. */
    AMBIGUITY,
    /** The texts agree up to the dot, and in the token after it. */
    LOOKAHEAD,
    /** The texts differ before the dot, but LALR merges the states that they lead to. */
    MERGED_STATES,
    /** The search ran out of steps, so each text is an example of one choice alone. */
    SEPARATE
  }

  /**
   * One tree.
   *
   * @param dot how many of its tokens stand before the conflict
   * @param context the innermost rule around the conflict that has text after it, or the root's
   */
  public record Parse(Derivation tree, int dot, Production context) {}

  public boolean isAmbiguity() {
    return proof == Proof.AMBIGUITY;
  }

  /** The one that reduces comes first. */
  public List<Parse> parses() {
    return List.of(reducing, rival);
  }
}
