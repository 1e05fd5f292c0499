package tau.jasmin.flow;

import org.jspecify.annotations.Nullable;
import tau.jasmin.flow.Value.Kind;

/**
 * The immutable contents of a method's locals. They form a binary tree, so that a store shares
 * nearly all with the frame before it, and a merge skips what two paths share.
 */
@SuppressWarnings("ReferenceEquality") // What is shared or unchanged is the same object.
public final class Locals {
  static final Locals EMPTY = new Locals();

  /** Slot 0. Of the other slots, the odd ones are in one subtree and the even in the other. */
  private final @Nullable Value first;

  private final Locals odd;
  private final Locals even;

  private Locals() {
    this.first = null;
    this.odd = this;
    this.even = this;
  }

  private Locals(@Nullable Value first, Locals odd, Locals even) {
    this.first = first;
    this.odd = odd;
    this.even = even;
  }

  /** The value that starts in a slot; null if some path leaves it unset, or it is a second half. */
  public @Nullable Value get(int slot) {
    return slot == 0 ? first : (slot % 2 == 1 ? odd : even).get((slot - 1) / 2);
  }

  Locals set(int slot, @Nullable Value value) {
    if (slot == 0) {
      return with(value, odd, even);
    }
    return slot % 2 == 1
        ? with(first, odd.set((slot - 1) / 2, value), even)
        : with(first, odd, even.set((slot - 1) / 2, value));
  }

  /** Stores a value, spoiling any long or double that it overlaps. */
  Locals store(int slot, Value value) {
    Locals result = set(slot, value);
    Value before = slot == 0 ? null : get(slot - 1);
    if (before != null && before.slots() == 2) {
      result = result.set(slot - 1, Value.of(Kind.UNUSABLE, value.origin()));
    }
    return value.slots() == 2 ? result.set(slot + 1, null) : result;
  }

  Locals replace(Value old, Value value) {
    if (this == EMPTY) {
      return this;
    }
    Value replaced = first != null && first.isLike(old) ? value.from(first.origin()) : first;
    return with(replaced, odd.replace(old, value), even.replace(old, value));
  }

  /** What is known where two paths meet: this very object, if that says it all. */
  Locals merge(Locals other, Hierarchy hierarchy, int join) {
    if (this == other || this == EMPTY) {
      return this;
    }
    return with(
        first == null || other.first == null ? null : first.merge(other.first, hierarchy, join),
        odd.merge(other.odd, hierarchy, join),
        even.merge(other.even, hierarchy, join));
  }

  private Locals with(@Nullable Value value, Locals odds, Locals evens) {
    return value == first && odds == odd && evens == even ? this : new Locals(value, odds, evens);
  }
}
