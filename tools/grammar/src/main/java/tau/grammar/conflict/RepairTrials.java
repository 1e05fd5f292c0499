package tau.grammar.conflict;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.grammar.lalr.Conflict;
import tau.grammar.lalr.Conflict.Settlement;
import tau.grammar.lalr.LalrAutomaton;
import tau.grammar.lalr.TooLarge;
import tau.grammar.rules.ContextFreeGrammar;
import tau.grammar.rules.GrammarFile;
import tau.grammar.rules.GrammarSymbol;
import tau.grammar.rules.Production;
import tau.source.Fix;
import tau.util.Lists;

/** Has CUP build a changed grammar, and judges whether the change is a repair. */
final class RepairTrials {
  /** The work of about ten builds of a grammar of C, for all the trials together. */
  private static final int MAX_WORK = 200_000;

  private static final int MAX_LINES = 16;

  private final GrammarFile file;
  private final LalrAutomaton original;
  private final List<Conflict> open;
  private final Set<String> openKeys;
  private int workLeft = MAX_WORK;

  RepairTrials(GrammarFile file, LalrAutomaton original) {
    this.file = file;
    this.original = original;
    open = unsettled(original);
    openKeys = keys(open);
  }

  /** The conflicts that deserve a message. A precedence on {@code else} alone is customary. */
  static List<Conflict> unsettled(LalrAutomaton automaton) {
    return Lists.filter(automaton.conflicts(), c -> c.isReported() || isSuspect(c, automaton));
  }

  private static boolean isSuspect(Conflict conflict, LalrAutomaton automaton) {
    return conflict.settlement() == Settlement.SILENT
        && !(CauseFinder.isDangling(conflict) && automaton.shifts(conflict));
  }

  /** Names conflicts in a way that outlasts a change to the rules, and so to the states. */
  private static Set<String> keys(List<Conflict> conflicts) {
    Set<String> keys = new HashSet<>();
    for (Conflict conflict : conflicts) {
      String rival = conflict.isShiftReduce() ? "" : place(conflict.rival().rule());
      for (GrammarSymbol terminal : conflict.terminals()) {
        keys.add(place(conflict.reduce()) + terminal.name() + rival);
      }
    }
    return keys;
  }

  private static String place(Production rule) {
    return " " + rule.span().start() + rule.label() + " ";
  }

  /** Empty if the grammar is unchanged, or the trials have used up their share of work. */
  Optional<LalrAutomaton> build(ContextFreeGrammar changed) {
    if (changed.productions().equals(original.grammar().productions())
        || workLeft < original.work()) {
      return Optional.empty();
    }
    try {
      LalrAutomaton automaton = LalrAutomaton.of(changed);
      workLeft -= automaton.work();
      return Optional.of(automaton);
    } catch (TooLarge e) {
      workLeft = 0;
      return Optional.empty();
    }
  }

  /** A change to the rules must not lean on precedences that were meant for other rules. */
  Optional<Repair> rules(Conflict target, String advice, ContextFreeGrammar changed) {
    return build(changed)
        .filter(after -> declared(original).containsAll(declared(after)))
        .flatMap(after -> judge(target, advice, difference(changed), null, after));
  }

  private static Set<String> declared(LalrAutomaton automaton) {
    return keys(automaton.conflicts(Settlement.DECLARED));
  }

  /** New precedences must leave the parser as it was, but for the conflicts that they are for. */
  Optional<Repair> precedences(
      Conflict target, String advice, PrecedencePlan plan, List<Conflict> mayChange) {
    LalrAutomaton after = original.withLevels(plan.levels());
    Set<Conflict> free = Collections.newSetFromMap(new IdentityHashMap<>());
    free.addAll(mayChange);
    for (Conflict conflict : original.conflicts()) {
      boolean kept =
          free.contains(conflict)
              ? after.shifts(conflict) || !CauseFinder.isDangling(conflict)
              : after.shifts(conflict) == original.shifts(conflict);
      if (!kept) {
        return Optional.empty();
      }
    }
    Fix fix = plan.fix(requireNonNull(file.precedencePlace()));
    return judge(target, advice, plan.changes(), fix, after);
  }

  /** Precedences that only spell out what the parser does already: it shifts at these conflicts. */
  Optional<Repair> shift(List<Conflict> conflicts, List<String> lines, ContextFreeGrammar changed) {
    String advice = "if the shift is what you mean, say so";
    boolean hopeless =
        Lists.any(conflicts, c -> c.terminal().equals(GrammarSymbol.EOF) || !original.shifts(c))
            || original.neverReduced().contains(conflicts.get(0).reduce());
    return (hopeless ? Optional.<LalrAutomaton>empty() : build(changed))
        .filter(after -> Lists.all(open, c -> after.shifts(c) == original.shifts(c)))
        .flatMap(after -> judge(conflicts.get(0), advice, lines, null, after));
  }

  Optional<Repair> judge(
      Conflict target, String advice, List<String> lines, @Nullable Fix fix, LalrAutomaton after) {
    Set<String> left = keys(unsettled(after));
    if (!openKeys.containsAll(left) || !Collections.disjoint(left, keys(List.of(target)))) {
      return Optional.empty();
    }
    List<Conflict> removed = Lists.filter(open, c -> Collections.disjoint(left, keys(List.of(c))));
    int count = after.conflicts(Settlement.REPORTED).size();
    return Optional.of(new Repair(advice, lines, fix, after.grammar(), removed, count));
  }

  /** The rules that go, each after a minus, and those that come, each after a plus. */
  List<String> difference(ContextFreeGrammar changed) {
    ContextFreeGrammar old = original.grammar();
    return Lists.concat(lacking(old, changed, "- "), lacking(changed, old, "+ "));
  }

  private List<String> lacking(ContextFreeGrammar one, ContextFreeGrammar other, String sign) {
    List<Production> rules =
        Lists.filter(one.productions(), r -> other.indexOf(r) < 0 && !r.lhs().isMarker());
    List<String> lines = new ArrayList<>();
    for (Production rule : rules.subList(0, Math.min(rules.size(), MAX_LINES))) {
      String label = rule.label().isEmpty() ? "" : rule.label() + ". ";
      String place = sign.startsWith("-") ? "   (line " + rule.span().line() + ")" : "";
      lines.add(sign + label + rule + place);
    }
    if (rules.size() > MAX_LINES) {
      lines.add(sign + "and " + (rules.size() - MAX_LINES) + " more alike");
    }
    return lines;
  }
}
