package tau.vm.debug;

import tau.vm.Snapshot;

/**
 * The latest snapshots of a run. Stepping back only looks at these and undoes nothing, so no input
 * is read twice and no library is called again.
 */
final class History {
  static final int CAPACITY = 100_000;

  private final Snapshot[] ring = new Snapshot[CAPACITY];
  private long count;

  void add(Snapshot snapshot) {
    ring[(int) (count++ % CAPACITY)] = snapshot;
  }

  long oldest() {
    return Math.max(0, count - CAPACITY);
  }

  /** The position after the newest snapshot. */
  long end() {
    return count;
  }

  Snapshot at(long position) {
    return ring[(int) (position % CAPACITY)];
  }
}
