package tau.grammar.lalr;

import java.util.List;
import java_cup.assoc;
import java_cup.internal_error;
import java_cup.lalr_item;
import java_cup.lalr_state;
import java_cup.parse_action;
import java_cup.parse_action_row;
import java_cup.production;
import java_cup.terminal;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** A copy of one of CUP's states that records each conflict, where CUP's own would print it. */
final class ListeningState extends lalr_state {
  private static final int MAX_CONFLICTS = 30_000;

  private final CupMachine machine;
  private final List<Conflict> conflicts;
  private @Nullable List<LrItem> sorted;

  ListeningState(lalr_state original, CupMachine machine, List<Conflict> conflicts)
      throws internal_error {
    super(original.items());
    _transitions = original.transitions();
    this.machine = machine;
    this.conflicts = conflicts;
  }

  @Override
  protected boolean fix_with_precedence(
      production rule, int column, parse_action_row row, parse_action action)
      throws internal_error {
    boolean settled = super.fix_with_precedence(rule, column, row, action);
    if (settled) {
      boolean both =
          rule.precedence_num() > assoc.no_prec
              && terminal.find(column).precedence_num() > assoc.no_prec;
      addShiftReduce(rule, column, both ? Settlement.DECLARED : Settlement.SILENT);
    }
    return settled;
  }

  @Override
  protected void report_shift_reduce(lalr_item complete, int column) {
    addShiftReduce(complete.the_production(), column, Settlement.REPORTED);
  }

  @Override
  protected void report_reduce_reduce(lalr_item one, lalr_item other) {
    if (one.the_production().index() > other.the_production().index()) {
      report_reduce_reduce(other, one);
      return;
    }
    List<GrammarSymbol> shared = machine.members(one.lookahead());
    shared.retainAll(machine.members(other.lookahead()));
    Production first = machine.rule(one.the_production());
    add(new Conflict(index(), first, List.of(machine.item(other)), shared, Settlement.REPORTED));
  }

  private void add(Conflict conflict) {
    if (conflicts.size() == MAX_CONFLICTS) {
      throw new TooLarge();
    }
    conflicts.add(conflict);
  }

  private void addShiftReduce(production rule, int column, Settlement settlement) {
    if (sorted == null) {
      sorted = Lists.map(machine.items(index()), machine::item);
    }
    GrammarSymbol next = machine.terminalAt(column);
    List<LrItem> shifts =
        Lists.filter(sorted, item -> !item.isComplete() && item.next().equals(next));
    // CUP also comes here for the terminals of a reduce/reduce conflict, and counts nothing.
    if (!shifts.isEmpty()) {
      add(new Conflict(index(), machine.rule(rule), shifts, List.of(next), settlement));
    }
  }
}
