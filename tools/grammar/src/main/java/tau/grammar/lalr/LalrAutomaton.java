package tau.grammar.lalr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java_cup.lalr_item;
import java_cup.parse_action;
import java_cup.parse_action_table;
import java_cup.reduce_action;
import java_cup.shift_action;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.PrecedenceLevel;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** A grammar's states and table. States have CUP's numbers, and the parser starts in state 0. */
public final class LalrAutomaton {
  private final ContextFreeGrammar grammar;
  private final CupMachine machine;
  private final parse_action_table table;
  private final List<Conflict> conflicts = new ArrayList<>();

  private LalrAutomaton(ContextFreeGrammar grammar, CupMachine machine) {
    this.grammar = grammar;
    this.machine = machine;
    table = machine.table(grammar, conflicts);
  }

  /** Throws {@link TooLarge} past the limit. */
  public static LalrAutomaton of(ContextFreeGrammar grammar) {
    return new LalrAutomaton(grammar, new CupMachine(grammar));
  }

  /** The same states under other precedences, which is far quicker than building them again. */
  public LalrAutomaton withLevels(List<PrecedenceLevel> levels) {
    return new LalrAutomaton(
        new ContextFreeGrammar(grammar.symbols(), grammar.productions(), levels), machine);
  }

  public ContextFreeGrammar grammar() {
    return grammar;
  }

  public int stateCount() {
    return machine.stateCount();
  }

  /** A measure of the time that CUP took, which is the same on every machine. */
  public int work() {
    return machine.work();
  }

  /** Every conflict, however it is settled. */
  public List<Conflict> conflicts() {
    return conflicts;
  }

  public List<Conflict> conflicts(Settlement settlement) {
    return Lists.filter(conflicts, conflict -> conflict.settlement() == settlement);
  }

  /** A state's items with their lookaheads, the kernel first. */
  public Map<LrItem, List<GrammarSymbol>> items(int state) {
    Map<LrItem, List<GrammarSymbol>> items = new LinkedHashMap<>();
    for (lalr_item item : machine.items(state)) {
      items.put(machine.item(item), machine.members(item.lookahead()));
    }
    return items;
  }

  /** The items of a state that are past their first symbol. */
  public List<LrItem> kernel(int state) {
    return machine.items(state).stream().filter(i -> i.dot_pos() > 0).map(machine::item).toList();
  }

  /** The state that a symbol leads to, or -1. */
  public int successor(int state, GrammarSymbol symbol) {
    return machine.successor(state, symbol);
  }

  private parse_action action(int state, GrammarSymbol terminal) {
    return table.under_state[state].under_term[machine.column(terminal)];
  }

  /** The state that the table shifts a terminal to, or -1. */
  public int shift(int state, GrammarSymbol terminal) {
    return action(state, terminal) instanceof shift_action shift ? shift.shift_to().index() : -1;
  }

  /** The rule that the table reduces by before a terminal, if any. */
  public @Nullable Production reduction(int state, GrammarSymbol terminal) {
    parse_action action = action(state, terminal);
    return action instanceof reduce_action reduce ? machine.rule(reduce.reduce_with()) : null;
  }

  public boolean shifts(Conflict conflict) {
    return shift(conflict.state(), conflict.terminal()) >= 0;
  }

  /** The rules whose every reduction loses a conflict. */
  public Set<Production> neverReduced() {
    Set<Production> losers = new LinkedHashSet<>(Lists.flatMap(conflicts, Conflict::reductions));
    for (int state = 0; state < stateCount() && !losers.isEmpty(); state++) {
      for (parse_action action : table.under_state[state].under_term) {
        if (action instanceof reduce_action reduce) {
          losers.remove(machine.rule(reduce.reduce_with()));
        }
      }
    }
    return losers;
  }
}
