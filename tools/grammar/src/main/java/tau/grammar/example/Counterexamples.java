package tau.grammar.example;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tau.grammar.example.Counterexample.Proof;
import tau.grammar.lalr.Conflict;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.Fixpoint;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.util.Lists;

/**
 * Finds examples for the conflicts of one grammar. Ambiguity is undecidable, so the searches are
 * bounded: in steps and not in time, so that every machine gives the same answer.
 */
public final class Counterexamples {
  private static final int MOST_STEPS = 150_000;
  private static final int FEWEST_STEPS = 4_000;

  final ContextFreeGrammar grammar;
  final FirstFollow sets;
  final ShortestTexts texts;
  private final List<List<LrItem>> uses = new ArrayList<>();
  private final BitSet[] preceding;

  /** A search may take a quarter of what the earlier ones have left. */
  private int stepsLeft = 4 * MOST_STEPS;

  /** An example uses a terminal that {@code isName} wherever any phrase would do. */
  public Counterexamples(ContextFreeGrammar grammar, Predicate<GrammarSymbol> isName) {
    this.grammar = grammar;
    sets = grammar.sets();
    texts = new ShortestTexts(grammar, isName);
    BitSet reachable = grammar.reachable(List.of(GrammarSymbol.START));
    preceding = new BitSet[grammar.symbols().size()];
    for (GrammarSymbol symbol : grammar.symbols()) {
      uses.add(
          Lists.filter(grammar.usesOf(symbol), use -> reachable.get(use.rule().lhs().index())));
      preceding[symbol.index()] = new BitSet();
    }
    Fixpoint.iterate(grammar.symbols(), this::addPreceding);
  }

  /** Adds the symbols that can lie just under this one on the stack. */
  private boolean addPreceding(GrammarSymbol symbol) {
    BitSet under = new BitSet();
    for (LrItem use : usesOf(symbol)) {
      if (use.dot() > 0) {
        under.set(use.rule().rhs().get(use.dot() - 1).index());
      } else {
        under.or(preceding[use.rule().lhs().index()]);
      }
    }
    return Fixpoint.addAll(preceding[symbol.index()], under);
  }

  public Counterexample find(Conflict conflict) {
    AmbiguitySearch search = new AmbiguitySearch(this, conflict);
    Optional<Counterexample> ambiguity = search.run(allowance());
    stepsLeft -= search.steps;
    return ambiguity.orElseGet(() -> twoInputs(conflict));
  }

  private Counterexample twoInputs(Conflict conflict) {
    List<GrammarSymbol> lookaheads = new ArrayList<>(conflict.terminals());
    lookaheads.sort(Comparator.comparing(GrammarSymbol.BUILT_IN::contains));
    boolean exhausted = true;
    for (GrammarSymbol lookahead : lookaheads) {
      PrefixSearch search = new PrefixSearch(this, lookahead);
      Optional<Counterexample> found = search.both(conflict, Math.max(allowance(), MOST_STEPS / 2));
      stepsLeft -= search.steps;
      if (found.isPresent()) {
        return found.get();
      }
      if (!search.isExhausted()) {
        exhausted = false;
        break;
      }
    }
    return new Counterexample(
        exhausted ? Proof.MERGED_STATES : Proof.SEPARATE,
        new PrefixSearch(this, lookaheads.get(0)).alone(conflict.complete()),
        new PrefixSearch(this, lookaheads.get(0)).alone(conflict.rival()));
  }

  private int allowance() {
    return Math.max(FEWEST_STEPS, stepsLeft / 4);
  }

  /** A symbol's places in the rules that a parse can reach. */
  List<LrItem> usesOf(GrammarSymbol symbol) {
    return uses.get(symbol.index());
  }

  /** Whether a phrase of this symbol can come straight after the other side's overhang. */
  boolean canTakeIn(GrammarSymbol root, Overhang overhang) {
    return overhang.isEmpty() || preceding[root.index()].get(overhang.top().index());
  }
}
