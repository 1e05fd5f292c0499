package tau.jasmin.vm;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;

/** Where a tableswitch or lookupswitch leads for each key. */
final class JumpTable {
  private final int[] keys;
  private final Step[] targets;
  private final Step otherwise;
  private final boolean consecutive;

  JumpTable(SortedMap<Integer, Step> cases, Step otherwise) {
    this.keys = new int[cases.size()];
    this.targets = new Step[cases.size()];
    this.otherwise = otherwise;
    int count = 0;
    for (Map.Entry<Integer, Step> each : cases.entrySet()) {
      keys[count] = each.getKey();
      targets[count++] = each.getValue();
    }
    this.consecutive = count > 0 && (long) keys[count - 1] - keys[0] == count - 1;
  }

  Step target(int key) {
    int index = consecutive ? key - keys[0] : Arrays.binarySearch(keys, key);
    return index >= 0 && index < targets.length ? targets[index] : otherwise;
  }
}
