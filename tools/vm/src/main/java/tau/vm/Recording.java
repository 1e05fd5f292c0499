package tau.vm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps every snapshot of a run; the machine's limit bounds how many. */
public final class Recording implements Watcher {
  private final List<Snapshot> snapshots = new ArrayList<>();
  private SideEffects last = SideEffects.NONE;

  @Override
  public void see(Snapshot snapshot) {
    snapshots.add(snapshot);
  }

  @Override
  public void end(SideEffects effects) {
    last = effects;
  }

  /** One from before each instruction that ran. */
  public List<Snapshot> snapshots() {
    return Collections.unmodifiableList(snapshots);
  }

  /** What the instruction at an index of {@link #snapshots} printed or threw. */
  public SideEffects effectsOf(int index) {
    return index + 1 < snapshots.size() ? snapshots.get(index + 1).effects() : last;
  }
}
