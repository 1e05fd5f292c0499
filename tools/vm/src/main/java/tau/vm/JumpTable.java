package tau.vm;

import java.util.Arrays;
import java.util.List;

/** The address that a tableswitch or lookupswitch leads to, for each key. */
final class JumpTable {
  private final int[] keys;
  private final int[] targets;
  private final int low;

  /** The keys rise, as the checker demands, and each leads to the target at its position. */
  JumpTable(List<Integer> keys, List<Integer> targets) {
    this.keys = new int[keys.size()];
    this.targets = new int[keys.size()];
    Arrays.setAll(this.keys, keys::get);
    Arrays.setAll(this.targets, targets::get);
    this.low = keys.isEmpty() ? 0 : keys.get(0);
  }

  /** For consecutive keys. */
  int index(int key, int otherwise) {
    return at(key - low, otherwise);
  }

  int search(int key, int otherwise) {
    return at(Arrays.binarySearch(keys, key), otherwise);
  }

  private int at(int index, int otherwise) {
    return index >= 0 && index < targets.length ? targets[index] : otherwise;
  }
}
