package tau.vm;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;

/** The address that a tableswitch or lookupswitch leads to, for each key. */
final class JumpTable {
  private final int[] keys;
  private final int[] targets;
  private final int low;

  JumpTable(SortedMap<Integer, Integer> cases) {
    this.keys = new int[cases.size()];
    this.targets = new int[cases.size()];
    int count = 0;
    for (Map.Entry<Integer, Integer> each : cases.entrySet()) {
      keys[count] = each.getKey();
      targets[count++] = each.getValue();
    }
    this.low = count == 0 ? 0 : keys[0];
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
