package tau.explorer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import tau.explorer.RecordedRun.Printed;
import tau.explorer.RecordedRun.RunEnding;
import tau.util.Lists;
import tau.vm.CallFrame;
import tau.vm.CapturedText;
import tau.vm.Halt;
import tau.vm.Heap;
import tau.vm.NamedValue;
import tau.vm.SideEffects;
import tau.vm.Site;
import tau.vm.Snapshot;
import tau.vm.Watcher;
import tau.vm.values.ValueNotation;

/** Packs the snapshots of a run into five numbers a step, and ends the run at a limit. */
final class StepTable implements Watcher {
  private static final int NONE = -1;

  /** For the run to use as its standard error. */
  final CapturedText errors = new CapturedText();

  private final Bytecode.RowIndex rows;
  private final long limit;
  private final boolean isTau;
  private final HeapTable table;
  private final List<int[]> steps = new ArrayList<>();
  private final List<Printed> effects = new ArrayList<>();
  private final IdentityHashMap<CallFrame, Integer> stepOf = new IdentityHashMap<>();
  private final Numbering<List<Integer>> lists = new Numbering<>();
  private final IdentityHashMap<NamedValue, Integer> globalValues = new IdentityHashMap<>();
  private List<NamedValue> globals = List.of();
  private int globalsIndex = lists.of(List.of());

  StepTable(Bytecode.RowIndex rows, List<ValueNotation> notations, long limit) {
    this.rows = rows;
    this.limit = limit;
    this.isTau = notations.size() > 1;
    this.table = new HeapTable(notations);
  }

  /** The step at the limit is recorded, to show where the run stood, but is not executed. */
  @Override
  public void see(Snapshot snapshot) {
    noteEffects(snapshot.effects(), false);
    CallFrame call = snapshot.call();
    Site site = call.site();
    Heap heap = snapshot.heap();
    if (!snapshot.globals().equals(globals)) {
      globals = snapshot.globals();
      globalsIndex = lists.of(Lists.map(globals, each -> global(each, heap)));
    }
    List<Integer> stack = Lists.map(call.stack(), it -> table.value(NONE, "", it, false, heap));
    List<Integer> locals = new ArrayList<>();
    call.locals()
        .forEach(
            (slot, each) -> locals.add(table.value(slot, each.name(), each.value(), false, heap)));
    table.catchUp(steps.size(), heap);
    stepOf.put(call, steps.size());
    int row = rows.of(site.owner(), site.method(), site.index());
    int caller = stepOf.getOrDefault(call.caller(), NONE);
    steps.add(new int[] {row, caller, lists.of(stack), lists.of(locals), globalsIndex});
    if (steps.size() > limit) {
      throw Halt.abandoned();
    }
  }

  private int global(NamedValue global, Heap heap) {
    boolean madeUp = isTau && global.value().type() == null;
    return globalValues.computeIfAbsent(
        global, key -> table.value(NONE, global.name(), global.value(), madeUp, heap));
  }

  @Override
  public void end(SideEffects last) {
    noteEffects(last, true);
  }

  RecordedRun toRun(String result, RunEnding ending) {
    return new RecordedRun(
        steps,
        lists.items(),
        table.values.items(),
        table.shapes.items(),
        table.objects,
        table.writes,
        Heap.MAX_CELLS,
        effects,
        result,
        ending);
  }

  private void noteEffects(SideEffects ofLastStep, boolean last) {
    String written = errors.take(last);
    if (!ofLastStep.equals(SideEffects.NONE) || !written.isEmpty()) {
      effects.add(new Printed(steps.size() - 1, ofLastStep.output(), written, ofLastStep.thrown()));
    }
  }
}
