package tau.grammar.lalr;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.List;
import java_cup.assoc;
import java_cup.internal_error;
import java_cup.lalr_item;
import java_cup.lalr_state;
import java_cup.lalr_transition;
import java_cup.non_terminal;
import java_cup.parse_action_row;
import java_cup.parse_action_table;
import java_cup.parse_reduce_row;
import java_cup.parse_reduce_table;
import java_cup.production;
import java_cup.production_part;
import java_cup.symbol;
import java_cup.symbol_part;
import java_cup.terminal;
import java_cup.terminal_set;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/**
 * Hands a grammar to CUP's generator, and keeps the states that it builds. The generator works in
 * static fields, so one thread at a time may be in it.
 */
final class CupMachine {
  /** The most items that closures may make. A grammar of C or Java takes 20,000 to 40,000. */
  private static final int MAX_WORK = 300_000;

  private final ContextFreeGrammar grammar;
  private final List<GrammarSymbol> terminals;
  private final List<production> productions = new ArrayList<>();
  private final symbol[] symbols;
  private final List<lalr_state> states;
  private int work;

  CupMachine(ContextFreeGrammar grammar) {
    this.grammar = grammar;
    terminals = grammar.terminals();
    synchronized (CupMachine.class) {
      try {
        symbols = declare(grammar);
        production.clear();
        for (Production rule : grammar.productions()) {
          production_part[] parts = new production_part[rule.length()];
          for (int i = 0; i < parts.length; i++) {
            parts[i] = new symbol_part(symbols[rule.rhs().get(i).index()]);
          }
          productions.add(
              new production((non_terminal) symbols[rule.lhs().index()], parts, parts.length));
        }
        non_terminal.compute_nullability();
        non_terminal.compute_first_sets();
        lalr_state.build_machine(productions.get(grammar.indexOf(grammar.startRule())));
        states = all(lalr_state.class, lalr_state.all());
        states.sort(Comparator.comparing(lalr_state::index));
      } catch (internal_error e) {
        throw new IllegalStateException(e);
      } catch (StackOverflowError e) {
        throw new TooLarge();
      }
    }
  }

  private static <T> List<T> all(Class<T> kind, Enumeration<?> untyped) {
    return Lists.map(Collections.list(untyped), kind::cast);
  }

  /** Empties CUP's tables, and enters the symbols with their precedences. */
  private symbol[] declare(ContextFreeGrammar declared) {
    terminal.clear();
    non_terminal.clear();
    lalr_state.clear();
    parse_action_row.clear();
    parse_reduce_row.clear();
    symbol[] made = new symbol[declared.symbols().size()];
    made[GrammarSymbol.EOF.index()] = terminal.EOF;
    made[GrammarSymbol.ERROR.index()] = terminal.error;
    for (GrammarSymbol each : declared.symbols()) {
      int level = declared.precedence(each);
      if (!each.isTerminal()) {
        made[each.index()] = new Metered(each.name());
      } else if (made[each.index()] == null) {
        made[each.index()] = new terminal(each.name());
      }
      if (level > 0) {
        ((terminal) made[each.index()]).set_precedence(side(declared, level), level);
      }
    }
    return made;
  }

  private static int side(ContextFreeGrammar declared, int level) {
    return switch (declared.levels().get(level - 1).associativity()) {
      case "left" -> assoc.left;
      case "right" -> assoc.right;
      default -> assoc.nonassoc;
    };
  }

  /** Has CUP fill in the action table, with the precedences of a grammar that has these rules. */
  parse_action_table table(ContextFreeGrammar declared, List<Conflict> conflicts) {
    synchronized (CupMachine.class) {
      try {
        declare(declared);
        for (production each : productions) {
          int level = declared.precedence(rule(each).precedenceTerminal());
          each.set_precedence_num(level > 0 ? level : assoc.no_prec);
        }
        List<lalr_state> listening = new ArrayList<>();
        for (lalr_state state : states) {
          listening.add(new ListeningState(state, this, conflicts));
        }
        parse_action_table actions = new parse_action_table();
        parse_reduce_table gotos = new parse_reduce_table();
        for (lalr_state state : listening) {
          state.build_table_entries(actions, gotos);
        }
        return actions;
      } catch (internal_error e) {
        throw new IllegalStateException(e);
      }
    }
  }

  int stateCount() {
    return states.size();
  }

  int work() {
    return work;
  }

  Production rule(production cups) {
    return grammar.productions().get(cups.index());
  }

  LrItem item(lalr_item cups) {
    return new LrItem(rule(cups.the_production()), cups.dot_pos());
  }

  /** CUP's number for a terminal. */
  int column(GrammarSymbol terminal) {
    return symbols[terminal.index()].index();
  }

  GrammarSymbol terminalAt(int column) {
    return terminals.get(column);
  }

  List<GrammarSymbol> members(terminal_set set) {
    return Lists.filter(terminals, each -> set.contains(column(each)));
  }

  /** A state's items: the kernel first, and then in the order of the rules. */
  List<lalr_item> items(int state) {
    List<lalr_item> items = all(lalr_item.class, states.get(state).items().all());
    items.sort(
        Comparator.comparing((lalr_item item) -> item.dot_pos() == 0)
            .thenComparing(item -> !rule(item.the_production()).equals(grammar.startRule()))
            .thenComparing(item -> item.the_production().index())
            .thenComparing(lalr_item::dot_pos));
    return items;
  }

  /** The state that a symbol leads to, or -1. */
  int successor(int state, GrammarSymbol on) {
    for (lalr_transition edge = states.get(state).transitions(); edge != null; edge = edge.next()) {
      if (edge.on_symbol().equals(symbols[on.index()])) {
        return edge.to_state().index();
      }
    }
    return -1;
  }

  /** CUP asks for a nonterminal's rules at each step of a closure, which is where it can stop. */
  private final class Metered extends non_terminal {
    Metered(String name) {
      super(name);
    }

    @Override
    public Enumeration<?> productions() {
      TooLarge.stopIfInterrupted();
      work += 1 + num_productions();
      if (work > MAX_WORK) {
        throw new TooLarge();
      }
      return super.productions();
    }
  }
}
