package tau.grammar;

import java.util.List;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;

/** A general parser that shares nothing with the searches: it counts the trees of every span. */
final class ParseCounter {
  private final List<GrammarSymbol> text;
  private final int[][][] trees;

  ParseCounter(ContextFreeGrammar grammar, List<GrammarSymbol> text) {
    this.text = text;
    trees = new int[grammar.symbols().size()][text.size() + 1][text.size() + 1];
    for (int length = 0; length <= text.size(); length++) {
      for (int start = 0; start + length <= text.size(); start++) {
        countSpan(grammar, start, start + length);
      }
    }
  }

  /** Unit and empty rules make a span depend on itself, so it is counted until nothing changes. */
  private void countSpan(ContextFreeGrammar grammar, int start, int end) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (GrammarSymbol symbol : grammar.symbols()) {
        int count = end == start + 1 && text.get(start).equals(symbol) ? 1 : 0;
        for (Production rule : grammar.rulesOf(symbol)) {
          count = Math.min(2, count + ways(rule.rhs(), 0, start, end));
        }
        changed |= count != trees[symbol.index()][start][end];
        trees[symbol.index()][start][end] = count;
      }
    }
  }

  private int ways(List<GrammarSymbol> rhs, int next, int start, int end) {
    if (next == rhs.size()) {
      return start == end ? 1 : 0;
    }
    int count = 0;
    for (int middle = start; middle <= end; middle++) {
      int first = trees[rhs.get(next).index()][start][middle];
      count += first == 0 ? 0 : first * ways(rhs, next + 1, middle, end);
    }
    return Math.min(2, count);
  }

  /** 0, 1, or 2 for any more. */
  int trees(GrammarSymbol symbol) {
    return trees[symbol.index()][0][text.size()];
  }
}
