package tau.grammar.lalr;

import java.util.List;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;

/**
 * A choice that one token of lookahead does not make. CUP counts one for each terminal on which a
 * reduction meets a shift, and one for each pair of reductions.
 *
 * @param reduce the rule that is complete; of two, the earlier, which CUP prefers
 * @param rivals the items that shift the terminal, or the other complete item
 */
public record Conflict(
    int state,
    Production reduce,
    List<LrItem> rivals,
    List<GrammarSymbol> terminals,
    Settlement settlement) {
  public enum Settlement {
    /** CUP counts it, and stops unless told to expect it. */
    REPORTED,
    /** Only one side has a precedence, and CUP lets that side win without a word. */
    SILENT,
    /** Both sides have a precedence. */
    DECLARED
  }

  public LrItem rival() {
    return rivals.get(0);
  }

  public GrammarSymbol terminal() {
    return terminals.get(0);
  }

  public boolean isShiftReduce() {
    return !rival().isComplete();
  }

  public boolean isReported() {
    return settlement == Settlement.REPORTED;
  }

  /** The item that is complete. */
  public LrItem complete() {
    return new LrItem(reduce, reduce.length());
  }

  /** The one or two rules that could be reduced by. */
  public List<Production> reductions() {
    return isShiftReduce() ? List.of(reduce) : List.of(reduce, rival().rule());
  }
}
