package tau.vm;

import java.util.Arrays;

/** The steps of all the methods translated so far, end to end. A step's index is its address. */
final class CodeSpace {
  /** Whether each instruction is to have a tick before it. */
  final boolean metered;

  VmStep[] steps = new VmStep[256];
  private int size;

  CodeSpace(boolean metered) {
    this.metered = metered;
  }

  /** The address that the next step will have. */
  int end() {
    return size;
  }

  void add(VmStep step) {
    if (size == steps.length) {
      steps = Arrays.copyOf(steps, 2 * size);
    }
    steps[size++] = step;
  }

  void removeLast() {
    size--;
  }
}
