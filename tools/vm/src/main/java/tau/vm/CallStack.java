package tau.vm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;

/**
 * The frames of the running methods, end to end. Each has its locals, then its operand stack. A
 * deep recursion costs only these slots, and none of Java's stack.
 */
final class CallStack extends Slots {
  static final int MAX_SLOTS = 1 << 24;

  private static final int FIRST_SLOTS = 1 << 10;

  /** As many calls as the JVM keeps in an exception. */
  private static final int MAX_TRACE = 1024;

  final CodeSpace code;

  /** At the first slot of each frame, the {@link #link} to its caller. */
  long[] links = new long[FIRST_SLOTS];

  /** The first slot of the running frame; 0 while nothing runs. */
  int base;

  /** The address of the running step. */
  int pc;

  private final int maxSlots;

  CallStack(CodeSpace code, int maxSlots) {
    super(FIRST_SLOTS, FIRST_SLOTS);
    this.code = code;
    this.maxSlots = maxSlots;
  }

  /** A link holds the start of the caller's frame, and the address of the call. */
  static long link(int base, int pc) {
    return (long) base << 32 | pc;
  }

  static int baseOf(long link) {
    return (int) (link >> 32);
  }

  static int pcOf(long link) {
    return (int) link;
  }

  private Site siteOf(long link) {
    return code.steps[pcOf(link)].site;
  }

  private long callerOf(long link) {
    return links[baseOf(link)];
  }

  VmStep step() {
    return code.steps[pc];
  }

  /** Aims a call at a method, and makes room for its frame. */
  void prepare(VmStep call, VmMethod callee) {
    VmMethod.Body body = callee.body();
    call.opcode = VmStep.CALL;
    call.target = body.entry();
    call.reach = call.first + body.frameSize();
    while (base + call.reach >= values.length) {
      if (values.length >= maxSlots) {
        throw new StackOverflowError();
      }
      links = Arrays.copyOf(links, 4 * values.length);
      references = Arrays.copyOf(references, 4 * values.length);
      values = Arrays.copyOf(values, 4 * values.length);
    }
  }

  /** Drops the running frame, and goes back to the call that made it. */
  void pop() {
    long link = links[base];
    base = baseOf(link);
    pc = pcOf(link);
  }

  /** The running step's top operand, if that is a number. */
  long topValue() {
    return step().y == VmStep.CONSTANT ? step().constant : values[base + step().y];
  }

  @Nullable Object topReference() {
    return references[base + step().y];
  }

  @Nullable Object firstReference() {
    return references[base + step().first];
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
    set(base + step().to, type, result);
    pc++;
  }

  /** Replaces a placeholder with the constructed object, in the frames that are constructing it. */
  void replace(Object standIn, @Nullable Object object) {
    long maker = link(base, pc);
    while (baseOf(maker) > 0 && siteOf(maker).method().isConstructor()) {
      maker = callerOf(maker);
    }
    for (int slot = baseOf(maker); slot <= base + step().first; slot++) {
      if (references[slot] == standIn) {
        references[slot] = object;
      }
    }
  }

  /** Where each running method is, the innermost first. */
  List<Site> sites() {
    List<Site> sites = new ArrayList<>();
    for (long at = link(base, pc); baseOf(at) > 0 && sites.size() < MAX_TRACE; at = callerOf(at)) {
      sites.add(siteOf(at));
    }
    return sites;
  }
}
