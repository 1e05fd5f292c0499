package tau.grammar.flex;

import java.util.List;
import tau.source.Span;

/**
 * One action, and the patterns that share it. A rule for the end of the file matches no text.
 *
 * @param states the lexical states in which it applies
 */
public record LexRule(
    int index, Span pattern, LexAction action, List<Integer> states, RuleNfa nfa) {
  public boolean isEndOfFile() {
    return nfa.stateCount() == 0;
  }
}
