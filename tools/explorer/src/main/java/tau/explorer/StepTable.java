package tau.explorer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.vm.Call;
import tau.vm.Datum;
import tau.vm.Effects;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.Variable;
import tau.vm.Watcher;

/** Packs the snapshots of a run into five numbers a step. */
final class StepTable implements Watcher {
  private static final int NONE = -1;

  private final Bytecode.Rows rows;
  private final List<int[]> steps = new ArrayList<>();
  private final List<Run.Effect> effects = new ArrayList<>();
  private final IdentityHashMap<Call, Integer> stepOf = new IdentityHashMap<>();
  private final Map<Run.Value, Integer> values = new LinkedHashMap<>();
  private final Map<List<Integer>, Integer> lists = new LinkedHashMap<>();
  private List<Variable> globals = List.of();
  private int globalsIndex;

  StepTable(Bytecode.Rows rows) {
    this.rows = rows;
  }

  @Override
  public void see(Snapshot snapshot) {
    noteEffects(snapshot.effects());
    Call call = snapshot.call();
    Site site = call.site();
    stepOf.put(call, steps.size());
    if (!snapshot.globals().equals(globals) || steps.isEmpty()) {
      globals = snapshot.globals();
      globalsIndex =
          indexIn(lists, globals.stream().map(it -> value(NONE, it.name(), it.value())).toList());
    }
    steps.add(
        new int[] {
          rows.of(site.owner(), site.method(), site.index()),
          stepOf.getOrDefault(call.caller(), NONE),
          indexIn(lists, call.stack().stream().map(datum -> value(NONE, "", datum)).toList()),
          indexIn(lists, locals(call)),
          globalsIndex
        });
  }

  @Override
  public void end(Effects last) {
    noteEffects(last);
  }

  Run toRun(String result, Run.Ending ending) {
    return new Run(
        steps, List.copyOf(lists.keySet()), List.copyOf(values.keySet()), effects, result, ending);
  }

  private void noteEffects(Effects ofLastStep) {
    if (!ofLastStep.output().isEmpty() || !ofLastStep.thrown().isEmpty()) {
      effects.add(new Run.Effect(steps.size() - 1, ofLastStep.output(), ofLastStep.thrown()));
    }
  }

  private List<Integer> locals(Call call) {
    List<Integer> locals = new ArrayList<>();
    call.locals().forEach((slot, local) -> locals.add(value(slot, local.name(), local.value())));
    return locals;
  }

  private int value(int slot, String name, Datum datum) {
    return indexIn(values, new Run.Value(slot, name, datum.type(), datum.text()));
  }

  private static <T> int indexIn(Map<T, Integer> table, T item) {
    return table.computeIfAbsent(item, added -> table.size());
  }
}
