package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Counterexamples;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.util.Lists;

/** Sorts conflicts by their cause, and finds an example and a repair for each cause. */
public final class ConflictExplainer {
  /** The clearest example comes from a conflict that CUP counts, of a plain binary operator. */
  private static final Comparator<Conflict> CLEAREST =
      Comparator.comparing(Conflict::settlement)
          .thenComparing(conflict -> GrammarSymbol.BUILT_IN.contains(conflict.terminal()))
          .thenComparing(conflict -> conflict.reduce().length() != 3)
          .thenComparing(conflict -> conflict.reduce().span().start())
          .thenComparing(conflict -> conflict.rival().rule().span().start())
          .thenComparing(Conflict::state);

  private static final int MAX_EXAMPLES = 100;

  private final Counterexamples examples;
  private final RepairFinder repairs;
  private final List<Map.Entry<Diagnosis, List<Conflict>>> groups;
  private final Set<Conflict> explained = Collections.newSetFromMap(new IdentityHashMap<>());

  private ConflictExplainer(GrammarFile file, LalrAutomaton automaton, TokenTexts texts) {
    examples = new Counterexamples(automaton.grammar(), texts::isName);
    CauseFinder causes = new CauseFinder(automaton);
    repairs = new RepairFinder(file, automaton, texts, causes);
    Map<Diagnosis, List<Conflict>> byCause = new LinkedHashMap<>();
    for (Conflict conflict : RepairTrials.unsettled(automaton).stream().sorted(CLEAREST).toList()) {
      byCause.computeIfAbsent(causes.diagnose(conflict), key -> new ArrayList<>()).add(conflict);
    }
    groups = new ArrayList<>(byCause.entrySet());
    groups.sort(Comparator.comparing(group -> group.getKey().cause()));
  }

  public static List<ExplainedConflict> explain(
      GrammarFile file, LalrAutomaton automaton, TokenTexts texts) {
    boolean none = RepairTrials.unsettled(automaton).isEmpty();
    return none ? List.of() : new ConflictExplainer(file, automaton, texts).explainAll();
  }

  private List<ExplainedConflict> explainAll() {
    Map<Object, ExplainedConflict> found = new LinkedHashMap<>();
    int sought = 0;
    for (Map.Entry<Diagnosis, List<Conflict>> group : groups) {
      List<Conflict> conflicts = Lists.filter(group.getValue(), explained::add);
      if (!conflicts.isEmpty()) {
        ExplainedConflict one = explain(group.getKey(), conflicts);
        boolean distinct = one.repair() != null || one.cause().compareTo(Cause.EMPTY_RULE) < 0;
        Object key = distinct ? group.getKey() : contexts(one);
        found.merge(key, one, (old, now) -> old.with(now.conflicts()));
        if (++sought == MAX_EXAMPLES) {
          break;
        }
      }
    }
    return Lists.map(found.values(), this::withLastResort);
  }

  private ExplainedConflict explain(Diagnosis diagnosis, List<Conflict> conflicts) {
    Counterexample example = examples.find(conflicts.get(0));
    Cause cause = diagnosis.refinedBy(conflicts.get(0), example);
    Repair repair = repairs.find(cause, diagnosis.subject(), conflicts, example).orElse(null);
    ExplainedConflict one = new ExplainedConflict(cause, conflicts, example, repair);
    // All that one change to the rules mends had one cause, whereas precedences may mend several.
    return repair == null || repair.fix() != null
        ? one
        : one.with(Lists.filter(repair.removed(), explained::add));
  }

  /** Conflicts have one cause if the same rules put their lookaheads after the reduced phrase. */
  private static List<Production> contexts(ExplainedConflict one) {
    Production context = one.example().reducing().context();
    return one.first().isShiftReduce()
        ? List.of(context)
        : List.of(context, one.example().rival().context());
  }

  /** An ambiguity that nothing removes can still be settled on purpose. */
  private ExplainedConflict withLastResort(ExplainedConflict one) {
    if (one.repair() != null || !one.example().isAmbiguity()) {
      return one;
    }
    Repair repair = repairs.declaredShift(one.conflicts()).orElse(null);
    return new ExplainedConflict(one.cause(), one.conflicts(), one.example(), repair);
  }
}
