package tau.jasmin.vm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;

/**
 * The frames of the running methods, end to end: each has its locals, then its operand stack. They
 * are not on Java's own stack, so a deep recursion costs only these arrays.
 */
final class CallStack extends Slots {
  static final int MAX_SLOTS = 1 << 24;

  private static final int FIRST_SLOTS = 1 << 10;

  /** As many calls as the JVM keeps in an exception. */
  private static final int MAX_TRACE = 1024;

  /** At the first slot of each frame, the step that called it. */
  Step[] callers = new Step[FIRST_SLOTS];

  /** The first slot of the running frame; 0 while nothing runs. */
  int base;

  @SuppressWarnings("NullAway.Init") // It means nothing while nothing runs.
  Step step;

  private final int maxSlots;

  CallStack(int maxSlots) {
    super(FIRST_SLOTS, FIRST_SLOTS);
    this.maxSlots = maxSlots;
  }

  /** Makes room for so many slots from the running frame's start. */
  void reserve(int slots) {
    while (base + slots >= values.length) {
      if (values.length >= maxSlots) {
        throw new StackOverflowError();
      }
      int length = 4 * values.length;
      callers = Arrays.copyOf(callers, length);
      references = Arrays.copyOf(references, length);
      values = Arrays.copyOf(values, length);
    }
  }

  /** Drops the running frame, and goes back to the call that made it. */
  void pop() {
    step = callers[base];
    base -= step.first;
  }

  /** The running step's top operand, if that is a number. */
  long topValue() {
    return step.y == Step.CONSTANT ? step.constant : values[base + step.y];
  }

  @Nullable Object topReference() {
    return references[base + step.y];
  }

  @Nullable Object firstReference() {
    return references[base + step.first];
  }

  /** The values that lie side by side from a slot of the running frame. */
  @Nullable Object[] getAll(int first, List<String> types) {
    @Nullable Object[] all = new Object[types.size()];
    for (int i = 0, slot = base + first; i < all.length; i++) {
      all[i] = get(slot, types.get(i));
      slot += Descriptors.slots(types.get(i));
    }
    return all;
  }

  void setAll(int first, List<String> types, @Nullable Object[] all) {
    for (int i = 0, slot = base + first; i < all.length; i++) {
      set(slot, types.get(i), all[i]);
      slot += Descriptors.slots(types.get(i));
    }
  }

  /** Ends the running step with its result. */
  void complete(String type, @Nullable Object result) {
    set(base + step.to, type, result);
    step = step.next;
  }

  /** Puts an object in place of what stood for it, in the frames that are constructing it. */
  void replace(Object standIn, @Nullable Object object) {
    int start = base;
    for (Step at = step; start > 0 && at.site.method().isConstructor(); start -= at.first) {
      at = callers[start];
    }
    for (int slot = start; slot <= base + step.first; slot++) {
      if (references[slot] == standIn) {
        references[slot] = object;
      }
    }
  }

  /** Where each running method is, the innermost first. */
  List<Site> sites() {
    List<Site> sites = new ArrayList<>();
    Step at = step;
    for (int start = base; start > 0 && sites.size() < MAX_TRACE; start -= at.first) {
      sites.add(at.site);
      at = callers[start];
    }
    return sites;
  }
}
