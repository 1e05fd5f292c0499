package tau.vm;

import org.jspecify.annotations.Nullable;

/**
 * Counts instructions at their ticks, and interrupts the interpreter for the limit or a snapshot.
 */
final class Meter {
  private final long limit;
  private final @Nullable SnapshotTaker snapshots;
  private long executed;

  /** The count at which the interpreter must next call {@link #pause}. */
  private long allowed;

  Meter(long limit, @Nullable SnapshotTaker snapshots) {
    this.limit = limit;
    this.snapshots = snapshots;
  }

  /** Counts an instruction, unless a pause is due first. */
  boolean admits(Site site) {
    if (executed == allowed) {
      return false;
    }
    executed++;
    site.executed++;
    return true;
  }

  void pause() {
    if (executed == limit) {
      throw Halt.stepLimit(limit);
    }
    if (snapshots != null) {
      snapshots.take(executed);
    }
    allowed = snapshots == null ? limit : executed + 1;
  }

  /** Lets all later instructions run unlimited and unwatched. */
  void release() {
    allowed = -1;
  }
}
