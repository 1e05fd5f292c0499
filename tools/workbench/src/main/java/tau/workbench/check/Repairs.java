package tau.workbench.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tau.jasmin.build.Finisher;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.flow.FrameState;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Span;
import tau.source.Wording;
import tau.util.Lists;
import tau.workbench.check.CodeRepair.Nature;

/**
 * Chooses among the ways to mend an instruction by trying them: each is made in a copy of the
 * method, which is verified again. So a hint takes account of how the value is used later.
 */
final class Repairs {
  /** The most later instructions that one repair may change as well. */
  private static final int MAX_FOLLOW_UPS = 6;

  private final CheckContext context;
  private final MethodPaths paths;
  private @Nullable List<Integer> original;

  /** The statements that may yet be verified; a large method with many faults runs out. */
  private int budget = 200_000;

  private record Trial(CodeRepair repair, MethodPaths paths, List<Integer> faults) {}

  Repairs(CheckContext context, MethodPaths paths) {
    this.context = context;
    this.paths = paths;
  }

  /** The indexes of the statements that the JVM would refuse. */
  static List<Integer> faults(CheckContext context, MethodPaths paths) {
    List<Integer> faults = new ArrayList<>();
    StackRules stack = new StackRules(context, paths);
    LocalRules locals = new LocalRules(paths);
    for (int i = 0; i < paths.size(); i++) {
      Instruction instruction = paths.instruction(i);
      FrameState frame = paths.frames().before(i);
      if (instruction == null || frame == null) {
        continue;
      }
      boolean sound =
          instruction.readsLocal()
              ? locals.isSound(instruction, frame)
              : stack.isSound(instruction, i, frame)
                  && !MemberRules.mistakesStatic(context, instruction);
      if (!sound) {
        faults.add(i);
      }
    }
    paths.frames().clashes().forEach(clash -> faults.add(clash.join()));
    return faults;
  }

  /** Adds to a fault the best repair of the instruction at {@code index}, if there is one. */
  Diagnostic offer(Diagnostic fault, int index) {
    List<CodeRepair> repairs = RepairCandidates.at(context, paths, index);
    if (!repairs.isEmpty() && budget > 0) {
      Trial best = best(repairs);
      if (isBetter(best)) {
        return withFix(fault, best.repair().hint(), best.paths());
      }
      for (CodeRepair repair : repairs) {
        Trial whole = followThrough(attempt(repair));
        if (isBetter(whole)) {
          return withFix(fault, withLaterLines(repair, whole.paths()), whole.paths());
        }
      }
    }
    CodeRepair widening = Lists.find(repairs, repair -> repair.nature() == Nature.WIDENING);
    return widening == null ? fault : fault.hint(widening.hint());
  }

  private List<Integer> original() {
    original = original == null ? faults(context, paths) : original;
    return original;
  }

  private boolean isBetter(Trial trial) {
    return trial.faults().size() < original().size() && firstNewFault(trial) < 0;
  }

  /** The first faulty instruction that was sound before the repair, or -1. */
  private int firstNewFault(Trial trial) {
    Set<Span> old = new HashSet<>(Lists.map(original(), paths::span));
    Integer first = Lists.find(trial.faults(), index -> !old.contains(trial.paths().span(index)));
    return first == null ? -1 : first;
  }

  private Trial attempt(CodeRepair repair) {
    MethodDef method = repair.patch().method();
    budget -= method.code().statements().size();
    MethodPaths repaired = new MethodPaths(context, method);
    return new Trial(repair, repaired, faults(context, repaired));
  }

  /** The repair that leaves the fewest faults; of equals, the first that adds none. */
  private Trial best(List<CodeRepair> repairs) {
    return Collections.min(
        Lists.map(repairs, this::attempt),
        Comparator.comparing((Trial trial) -> firstNewFault(trial) >= 0)
            .thenComparingInt(trial -> trial.faults().size()));
  }

  /** Mends in turn the instructions that a repair upsets, such as those that use a wider result. */
  private Trial followThrough(Trial first) {
    Trial trial = first;
    for (int i = 0; i < MAX_FOLLOW_UPS && budget > 0 && firstNewFault(trial) >= 0; i++) {
      List<CodeRepair> next =
          Lists.filter(
              RepairCandidates.at(context, trial.paths(), firstNewFault(trial)),
              repair -> repair.nature() != Nature.NARROWING);
      if (next.isEmpty()) {
        break;
      }
      trial = best(next);
    }
    return trial;
  }

  private static String withLaterLines(CodeRepair first, MethodPaths whole) {
    Set<Instruction> unchanged = new HashSet<>(first.patch().method().code().instructions());
    List<Instruction> changed = whole.method().code().instructions();
    changed.removeAll(unchanged);
    List<String> lines = changed.stream().map(each -> "" + each.span().line()).distinct().toList();
    String then = lines.size() == 1 ? "; then change line " : "; then change lines ";
    return first.hint().isEmpty() || lines.isEmpty()
        ? first.hint()
        : first.hint() + then + Wording.list(lines, "and") + " to match";
  }

  /** A repair that needs more room raises the limits as well. */
  private Diagnostic withFix(Diagnostic fault, String hint, MethodPaths repaired) {
    MethodDef method = paths.method();
    List<Fix.Edit> edits = Patch.edits(method, repaired.method());
    String title =
        hint.isEmpty()
            ? "Write `" + edits.get(0).text().replaceAll("\\R\\s*", "`, `") + "`"
            : Character.toUpperCase(hint.charAt(0)) + hint.substring(1);
    List<String> raised = new ArrayList<>();
    int stack = repaired.frames().maxStack();
    if (stack > method.code().stack().slots()) {
      edits.addAll(LimitRules.set(method, "stack", stack).edits());
      raised.add("`.limit stack " + stack + "`");
    }
    int locals = Finisher.localsNeeded(repaired.method());
    if (locals > Math.max(method.code().locals().slots(), Finisher.localsNeeded(method))) {
      edits.addAll(LimitRules.set(method, "locals", locals).edits());
      raised.add("`.limit locals " + locals + "`");
    }
    Diagnostic result = fault.fix(new Fix(title, edits));
    if (raised.isEmpty()) {
      return hint.isEmpty() ? result : result.hint(hint);
    }
    String needs = "that needs " + Wording.list(raised, "and");
    return result.hint(hint.isEmpty() ? needs : hint + "; " + needs);
  }
}
