package tau.jasmin.flow;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import tau.jasmin.code.Instruction;

/**
 * The subroutines that a point of the code is certainly inside, each with the locals that have been
 * used since its {@code jsr}. Nearly all code is inside none.
 */
public final class Subroutines {
  static final Subroutines NONE = new Subroutines(Map.of());

  private final Map<Integer, BitSet> slotsByEntry;

  private Subroutines(Map<Integer, BitSet> slotsByEntry) {
    this.slotsByEntry = slotsByEntry;
  }

  /** Whether the subroutine that starts at an instruction is among them. */
  public boolean contains(int entry) {
    return slotsByEntry.containsKey(entry);
  }

  Subroutines enter(int entry) {
    Map<Integer, BitSet> more = new HashMap<>(slotsByEntry);
    more.put(entry, new BitSet());
    return new Subroutines(more);
  }

  Subroutines use(Instruction instruction) {
    if (slotsByEntry.isEmpty() || instruction.slot() < 0) {
      return this;
    }
    BitSet slots = new BitSet();
    slots.set(instruction.slot(), instruction.slotsNeeded());
    return use(slots);
  }

  Subroutines use(BitSet slots) {
    Map<Integer, BitSet> result = new HashMap<>();
    slotsByEntry.forEach((entry, used) -> result.put(entry, union(used, slots)));
    return new Subroutines(result);
  }

  BitSet slotsUsed(int entry) {
    return slotsByEntry.getOrDefault(entry, new BitSet());
  }

  /** What is known where two paths meet: this very object, if that says it all. */
  Subroutines merge(Subroutines other) {
    if (slotsByEntry.isEmpty()) {
      return this;
    }
    Map<Integer, BitSet> shared = new HashMap<>(slotsByEntry);
    shared.keySet().retainAll(other.slotsByEntry.keySet());
    shared.replaceAll((entry, used) -> union(used, other.slotsUsed(entry)));
    return shared.equals(slotsByEntry) ? this : new Subroutines(shared);
  }

  private static BitSet union(BitSet first, BitSet second) {
    BitSet both = (BitSet) first.clone();
    both.or(second);
    return both;
  }
}
