package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Derivation;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.GrammarSymbol.Role;
import tau.grammar.rules.Phrases;
import tau.grammar.rules.Production;
import tau.source.Span;
import tau.util.Lists;

/** Proposes the repairs that suit a cause, and gives the first that passes its trial. */
final class RepairFinder {
  private static final String GUESS = "the loosest first; check the order against your language";

  private static final String LOWEST = "LOWEST";

  private final GrammarFile file;
  private final ContextFreeGrammar grammar;
  private final TokenTexts texts;
  private final CauseFinder causes;
  private final RepairTrials trials;
  private final List<Conflict> operatorConflicts;

  RepairFinder(GrammarFile file, LalrAutomaton automaton, TokenTexts texts, CauseFinder causes) {
    this.file = file;
    this.texts = texts;
    this.causes = causes;
    grammar = automaton.grammar();
    trials = new RepairTrials(file, automaton);
    operatorConflicts = Lists.filter(RepairTrials.unsettled(automaton), this::isForPrecedence);
  }

  private boolean isForPrecedence(Conflict conflict) {
    Cause cause = causes.diagnose(conflict).cause();
    return cause.isAboutOperators() || cause == Cause.DANGLING_ELSE;
  }

  /** The first of the conflicts is the one that the example is for. */
  Optional<Repair> find(
      Cause cause, Object subject, List<Conflict> conflicts, Counterexample example) {
    Conflict target = conflicts.get(0);
    return switch (cause) {
      case MID_RULE_ACTION -> withoutActions(target);
      case TWO_SIDED_LIST ->
          trials.rules(
              target,
              "recurse on the left alone",
              Rewritings.leftRecursive(grammar, (GrammarSymbol) subject));
      case NO_PRECEDENCE, OPERATOR_RULE -> operators((GrammarSymbol) subject, conflicts);
      case OPEN_FORM ->
          trials.rules(
              target,
              "move such forms to the level that they end in; as operands they then need brackets",
              Rewritings.loosened(grammar, (GrammarSymbol) subject));
      case DANGLING_ELSE -> file.isBnfc() ? Optional.empty() : danglingElse(conflicts);
      default ->
          example.isAmbiguity() ? needlessRule(target, example) : laterChoice(target, example);
    };
  }

  private Optional<Repair> withoutActions(Conflict target) {
    ContextFreeGrammar changed = grammar;
    for (Production rule : List.of(target.reduce(), target.rival().rule())) {
      changed = rule.lhs().isMarker() ? Rewritings.inlined(changed, rule.lhs()) : changed;
    }
    String advice = "move the action to the end of its rule, or to a later place in it";
    return trials.rules(target, advice, changed);
  }

  private Optional<Repair> operators(GrammarSymbol operand, List<Conflict> conflicts) {
    Conflict target = conflicts.get(0);
    if (file.isBnfc()) {
      ContextFreeGrammar changed = Rewritings.stratified(grammar, operand, texts);
      return trials.rules(target, "give the operators levels, " + GUESS, changed);
    }
    if (!causes.hiddenOperators(operand).isEmpty()) {
      return inlinedOperators(operand, target);
    }
    return covering(target, conflicts).or(() -> covering(target, operatorConflicts));
  }

  private Optional<Repair> covering(Conflict target, List<Conflict> conflicts) {
    PrecedencePlan plan = new PrecedencePlan(grammar, texts).covering(conflicts);
    return trials.precedences(target, "declare precedences, " + GUESS, plan, conflicts);
  }

  private Optional<Repair> inlinedOperators(GrammarSymbol operand, Conflict target) {
    ContextFreeGrammar changed = grammar;
    for (GrammarSymbol operator : causes.hiddenOperators(operand)) {
      changed = Rewritings.inlined(changed, operator);
    }
    LalrAutomaton inlined = trials.build(changed).orElse(null);
    if (inlined == null) {
      return Optional.empty();
    }
    CauseFinder after = new CauseFinder(inlined);
    List<Conflict> left = RepairTrials.unsettled(inlined);
    left.removeIf(conflict -> !after.diagnose(conflict).cause().isAboutOperators());
    PrecedencePlan plan = new PrecedencePlan(changed, texts).covering(left);
    List<String> lines = trials.difference(changed);
    plan.changes().forEach(line -> lines.add("+ " + line));
    String advice = "write a rule for each operator, so that each has a precedence";
    return trials.judge(target, advice, lines, null, inlined.withLevels(plan.levels()));
  }

  private Optional<Repair> danglingElse(List<Conflict> conflicts) {
    Conflict target = conflicts.get(0);
    PrecedencePlan plan = new PrecedencePlan(grammar, texts).shifting(conflicts);
    String advice = "tell CUP to shift, so that the nearest form takes it";
    return trials
        .precedences(target, advice, plan, conflicts)
        .or(() -> covering(target, operatorConflicts));
  }

  /** Gives the rules a precedence below all others, by a terminal that no lexer gives. */
  Optional<Repair> declaredShift(List<Conflict> conflicts) {
    if (file.isBnfc()
        || grammar.symbol(LOWEST).isPresent()
        || !Lists.all(conflicts, Conflict::isShiftReduce)) {
      return Optional.empty();
    }
    List<GrammarSymbol> symbols = new ArrayList<>(grammar.symbols());
    GrammarSymbol lowest = GrammarSymbol.addTo(symbols, LOWEST, Role.TERMINAL, Span.NONE);
    List<Production> losers = conflicts.stream().map(Conflict::reduce).distinct().toList();
    List<Production> rules = new ArrayList<>(grammar.productions());
    rules.replaceAll(
        r -> losers.contains(r) ? new Production(r.lhs(), r.rhs(), r.span(), "", lowest) : r);
    PrecedencePlan plan = new PrecedencePlan(grammar, texts).under(conflicts, lowest);
    List<String> lines = Lists.concat(List.of("terminal " + LOWEST + ";"), plan.changes());
    for (Production rule : losers) {
      String place = rule + ", line " + rule.span().line();
      lines.add("%prec " + LOWEST + "   // after the action of " + place);
    }
    return trials.shift(conflicts, lines, new ContextFreeGrammar(symbols, rules, plan.levels()));
  }

  /** A rule is needless if the other tree derives its right side without it. */
  private Optional<Repair> needlessRule(Conflict target, Counterexample example) {
    Derivation one = example.reducing().tree();
    Derivation other = example.rival().tree();
    return needlessRule(target, one, other).or(() -> needlessRule(target, other, one));
  }

  private Optional<Repair> needlessRule(Conflict target, Derivation tree, Derivation other) {
    List<Production> rules = tree.rules();
    if (rules.size() != 1
        || other.rules().contains(rules.get(0))
        || !other.frontier().equals(rules.get(0).rhs())) {
      return Optional.empty();
    }
    String advice = "remove a rule, since the others give the same text";
    return trials.rules(target, advice, Rewritings.without(grammar, rules));
  }

  /** Each of these lets the parser read further before it has to choose. */
  private Optional<Repair> laterChoice(Conflict target, Counterexample example) {
    Set<GrammarSymbol> reduced =
        new LinkedHashSet<>(Lists.map(target.reductions(), Production::lhs));
    Set<GrammarSymbol> involved = new LinkedHashSet<>(reduced);
    example.parses().forEach(p -> involved.addAll(Lists.map(p.tree().rules(), Production::lhs)));
    Map<String, ContextFreeGrammar> proposals = new LinkedHashMap<>();
    for (GrammarSymbol list : file.isBnfc() ? Set.<GrammarSymbol>of() : involved) {
      proposals.put(
          "make `" + list + "` recurse on its other side", Rewritings.turned(grammar, list));
    }
    ContextFreeGrammar nonempty = grammar;
    ContextFreeGrammar inlined = grammar;
    for (GrammarSymbol symbol : reduced) {
      nonempty = Rewritings.nonempty(nonempty, symbol);
      inlined = Rewritings.inlined(inlined, symbol);
    }
    proposals.put("do without the empty rule, by a rule for each case", nonempty);
    String names = Phrases.names(reduced, "and");
    proposals.put("write out " + names + " in place, so that the choice comes later", inlined);
    if (!file.isBnfc()) {
      String advice = "take this rule out of the recursion, so that the choice comes later";
      proposals.put(advice, Rewritings.splitOff(grammar, target.reduce()));
    }
    Optional<Repair> repair = Optional.empty();
    for (Map.Entry<String, ContextFreeGrammar> proposal : proposals.entrySet()) {
      repair = repair.or(() -> trials.rules(target, proposal.getKey(), proposal.getValue()));
    }
    return repair;
  }
}
