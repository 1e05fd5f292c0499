package tau.grammar.conflict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.grammar.example.Counterexample;
import tau.grammar.example.Counterexamples;
import tau.grammar.flex.TokenTexts;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.rules.FirstFollow;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;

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

  private final Counterexamples examples;
  private final RepairFinder repairs;
  private final List<Map.Entry<Diagnosis, List<Conflict>>> groups;
  private final Set<Conflict> explained = Collections.newSetFromMap(new IdentityHashMap<>());

  private ConflictExplainer(
      GrammarFile file, LalrAutomaton automaton, FirstFollow sets, TokenTexts texts) {
    examples = new Counterexamples(automaton.grammar(), sets, texts::isName);
    CauseFinder causes = new CauseFinder(automaton, sets);
    repairs = new RepairFinder(file, automaton, texts, causes);
    Map<Diagnosis, List<Conflict>> byCause = new LinkedHashMap<>();
    for (Conflict conflict : RepairTrials.unsettled(automaton).stream().sorted(CLEAREST).toList()) {
      byCause.computeIfAbsent(causes.diagnose(conflict), key -> new ArrayList<>()).add(conflict);
    }
    groups = new ArrayList<>(byCause.entrySet());
    groups.sort(Comparator.comparing(group -> group.getKey().cause()));
  }

  public static List<ExplainedConflict> explain(
      GrammarFile file, LalrAutomaton automaton, FirstFollow sets, TokenTexts texts) {
    return RepairTrials.unsettled(automaton).isEmpty()
        ? List.of()
        : new ConflictExplainer(file, automaton, sets, texts).explainAll();
  }

  private List<ExplainedConflict> explainAll() {
    Map<Object, ExplainedConflict> found = new LinkedHashMap<>();
    for (Map.Entry<Diagnosis, List<Conflict>> group : groups) {
      List<Conflict> conflicts = group.getValue().stream().filter(explained::add).toList();
      if (conflicts.isEmpty()) {
        continue;
      }
      Counterexample example = examples.find(conflicts.get(0));
      Cause cause = group.getKey().refinedBy(conflicts.get(0), example);
      Object root = cause.compareTo(Cause.EMPTY_RULE) < 0 ? group.getKey() : roots(example);
      ExplainedConflict earlier = found.get(root);
      if (earlier != null && earlier.repair() == null) {
        found.put(root, earlier.with(conflicts));
        continue;
      }
      Repair repair =
          repairs.find(cause, group.getKey().subject(), conflicts, example).orElse(null);
      ExplainedConflict one = new ExplainedConflict(cause, conflicts, example, repair);
      found.put(earlier == null ? root : group.getKey(), one.with(alsoMended(repair)));
    }
    return List.copyOf(found.values());
  }

  /** Two examples that part at the same two rules show the same fault. */
  private static Object roots(Counterexample example) {
    Set<Production> rules = new HashSet<>();
    rules.add(example.reducing().tree().rule());
    rules.add(example.rival().tree().rule());
    return List.of(example.proof(), rules);
  }

  /** What one change to the rules mends had one cause. Precedences may mend several. */
  private List<Conflict> alsoMended(@Nullable Repair repair) {
    return repair == null || repair.fix() != null
        ? List.of()
        : repair.removed().stream().filter(explained::add).toList();
  }
}
