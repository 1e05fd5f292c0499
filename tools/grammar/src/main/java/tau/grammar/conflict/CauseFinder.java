package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.LrItem;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** Recognises the usual causes of conflicts from the shapes of their rules. */
final class CauseFinder {
  private static final Pattern ELSE = Pattern.compile("(?i).*(else|elif|elsif).*");
  private static final Pattern SEPARATOR = Pattern.compile("(?i).*(comma|semi|[,;]).*");

  private final LalrAutomaton automaton;
  private final ContextFreeGrammar grammar;
  private final Map<Integer, List<LrItem>> kernels = new HashMap<>();

  CauseFinder(LalrAutomaton automaton) {
    this.automaton = automaton;
    grammar = automaton.grammar();
  }

  Diagnosis diagnose(Conflict conflict) {
    Production reduce = conflict.reduce();
    Production rival = conflict.rival().rule();
    if (reduce.lhs().isMarker() || rival.lhs().isMarker()) {
      return new Diagnosis(Cause.MID_RULE_ACTION, reduce.lhs().isMarker() ? reduce : rival);
    }
    if (isDangling(conflict)) {
      return new Diagnosis(Cause.DANGLING_ELSE, conflict.terminal());
    }
    for (LrItem item : kernels.computeIfAbsent(conflict.state(), automaton::kernel)) {
      if (conflict.isShiftReduce() && isOperator(item, conflict.terminal())) {
        Diagnosis diagnosis = atOperator(reduce, item.rule());
        if (diagnosis != null) {
          return diagnosis;
        }
      }
    }
    boolean empty = reduce.length() == 0 || rival.length() == 0;

    return new Diagnosis(empty ? Cause.EMPTY_RULE : Cause.LOOKAHEAD, conflict.reductions());
  }

  /** A form with an optional last part: as two rules, or as one with an optional {@code else}. */
  static boolean isDangling(Conflict conflict) {
    Production reduce = conflict.reduce();
    boolean open = reduce.length() > 2 && !reduce.last().isTerminal();
    return conflict.isShiftReduce()
        && (ELSE.matcher(conflict.terminal().name()).matches()
            || (open && Lists.any(conflict.rivals(), i -> i.before().equals(reduce.rhs()))));
  }

  /** Whether the item has read a left operand, and can go on with the terminal. */
  private boolean isOperator(LrItem item, GrammarSymbol terminal) {
    GrammarSymbol operand = item.rule().rhs().get(0);
    GrammarSymbol lhs = item.rule().lhs();
    return item.dot() == 1
        && grammar.sets().first(item.after()).get(terminal.index())
        && (grammar.includes(operand, lhs) || grammar.includes(lhs, operand));
  }

  private @Nullable Diagnosis atOperator(Production reduce, Production operator) {
    GrammarSymbol operand = operator.rhs().get(0);
    if (reduce.length() > 1
        && reduce.endsWith(operand)
        && grammar.includes(operand, reduce.lhs())
        && grammar.includes(operand, operator.lhs())) {
      return new Diagnosis(causeAmongOperators(operand), operand);
    }
    Production open = Lists.find(grammar.productions(), rule -> isOpenOperand(rule, operator));
    return open == null ? null : new Diagnosis(Cause.OPEN_FORM, open.last());
  }

  private Cause causeAmongOperators(GrammarSymbol operand) {
    List<Production> recursive =
        Lists.filter(grammar.rulesOf(operand), r -> r.startsWith(operand) || r.endsWith(operand));
    if (!recursive.isEmpty() && recursive.size() <= 2 && Lists.all(recursive, this::isList)) {
      return Cause.TWO_SIDED_LIST;
    }
    return hiddenOperators(operand).isEmpty() ? Cause.NO_PRECEDENCE : Cause.OPERATOR_RULE;
  }

  /** Whether the rule's only terminals are commas or semicolons, or it joins an item to a list. */
  private boolean isList(Production rule) {
    boolean both = rule.startsWith(rule.lhs()) && rule.endsWith(rule.lhs());
    if (both && rule.length() == 3) {
      return SEPARATOR.matcher(rule.rhs().get(1).name()).matches();
    }
    return both
        ? rule.length() == 2
        : Lists.any(grammar.rulesOf(rule.lhs()), other -> isMirror(rule, other));
  }

  /** As {@code list ::= list item} and {@code list ::= item list} are. */
  static boolean isMirror(Production one, Production other) {
    List<GrammarSymbol> reversed = new ArrayList<>(one.rhs());
    Collections.reverse(reversed);
    return !one.equals(other) && reversed.equals(other.rhs());
  }

  /** The nonterminals that stand as {@code op} does in {@code exp ::= exp op exp}. */
  List<GrammarSymbol> hiddenOperators(GrammarSymbol operand) {
    return grammar.usesOf(operand).stream()
        .map(LrItem::rule)
        .filter(rule -> grammar.includes(operand, rule.lhs()) && rule.endsWith(operand))
        .filter(rule -> rule.length() == 2 || (rule.length() == 3 && rule.startsWith(operand)))
        .map(rule -> rule.rhs().get(rule.length() - 2))
        .filter(op -> !op.isTerminal() && !op.isMarker() && !grammar.includes(operand, op))
        .distinct()
        .toList();
  }

  /**
   * Whether a rule, such as {@code let}, can be the left operand and yet ends in a looser level.
   */
  private boolean isOpenOperand(Production rule, Production operator) {
    GrammarSymbol operand = operator.rhs().get(0);
    return isOpenForm(rule, grammar)
        && grammar.includes(rule.last(), operator.lhs())
        && grammar.includes(operand, rule.lhs())
        && !grammar.includes(operand, rule.last());
  }

  /** Whether the rule ends in a looser level than its own. */
  static boolean isOpenForm(Production rule, ContextFreeGrammar grammar) {
    return rule.length() > 1
        && grammar.includes(rule.last(), rule.lhs())
        && !grammar.includes(rule.lhs(), rule.last());
  }
}
