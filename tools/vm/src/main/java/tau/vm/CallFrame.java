package tau.vm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.LocalNames;
import tau.jasmin.code.Opcode;
import tau.jasmin.code.Statement;
import tau.jasmin.flow.Value;
import tau.types.Type;

/** A copy of one running call's frame. That of a caller is as it was just before it called. */
public final class CallFrame {
  /** Where the frame starts on the {@link CallStack}. */
  final int base;

  private final Site site;
  private final @Nullable CallFrame caller;
  private final int depth;
  private final long[] values;
  private final @Nullable Object[] references;
  private final SourceTypes types;

  /**
   * How each local got its value in this call; null if it has none. The frame analysis cannot tell,
   * since it forgets a local as soon as another path might have been taken.
   */
  private final @Nullable LocalStore[] stores;

  /** What was put in a local, and by which instruction; none for an argument. */
  record LocalStore(Value value, @Nullable Site site) {}

  /** {@code before} is the same call at its previous instruction; null if it has just started. */
  CallFrame(
      CallStack stack, @Nullable CallFrame caller, @Nullable CallFrame before, SourceTypes types) {
    this.site = stack.step().site;
    this.base = stack.base;
    this.caller = caller;
    this.depth = caller == null ? 0 : caller.depth + 1;
    int end = base + site.method.locals + site.frame.stack().slots();
    this.values = Arrays.copyOfRange(stack.values, base, end);
    this.references = Arrays.copyOfRange(stack.references, base, end);
    this.types = types;
    this.stores = before == null ? arguments(site.method) : before.storesAfterwards();
  }

  /** All calls of a method share one array until they store, since a recursion may be very deep. */
  private static @Nullable LocalStore[] arguments(VmMethod method) {
    if (method.argumentStores == null) {
      method.argumentStores = new LocalStore[method.locals];
      int slot = 0;
      for (String type : method.argumentTypes()) {
        method.argumentStores[slot] = new LocalStore(Value.of(type, Value.ENTRY), null);
        slot += Descriptors.slots(type);
      }
    }
    return method.argumentStores;
  }

  /** A store spoils any long or double that it overlaps. */
  private @Nullable LocalStore[] storesAfterwards() {
    if (!site.instruction().opcode().isStore()) {
      return stores;
    }
    int slot = site.instruction().slot();
    Value value = site.frame.stack().top();
    @Nullable LocalStore[] after = stores.clone();
    LocalStore below = slot > 0 ? stores[slot - 1] : null;
    boolean splitsPair = below != null && below.value().slots() == 2;
    Arrays.fill(after, splitsPair ? slot - 1 : slot, slot + value.slots(), null);
    after[slot] = new LocalStore(value, site);
    return after;
  }

  /** The instruction that it is about to execute. */
  public Site site() {
    return site;
  }

  public @Nullable CallFrame caller() {
    return caller;
  }

  /** The number of its callers. */
  public int depth() {
    return depth;
  }

  /** The operand stack, with the top last. A long or a double is one item. */
  public List<Datum> stack() {
    List<Datum> stack = new ArrayList<>();
    int slot = site.method.locals;
    for (Value value : site.frame.stack().values()) {
      stack.add(datum(slot, value, typeOnStack(value)));
      slot += value.slots();
    }
    return stack;
  }

  /** What the next instruction takes from the stack. */
  List<Datum> operands() {
    List<Datum> stack = stack();
    return stack.subList(stack.size() - site.instruction().takes().size(), stack.size());
  }

  /** The locals that have been given a value in this call, by slot. */
  public SortedMap<Integer, NamedValue> locals() {
    SortedMap<Integer, NamedValue> locals = new TreeMap<>();
    for (int slot = 0; slot < stores.length; slot++) {
      LocalStore store = stores[slot];
      if (store != null) {
        Value known = site.frame.locals().get(slot);
        Value value = known == null || known.kind() == Value.Kind.UNUSABLE ? store.value() : known;
        locals.put(slot, new NamedValue(name(slot, store), datum(slot, value, typeOfLocal(slot))));
      }
    }
    return locals;
  }

  /** Past the range of its {@code .var}, or in compiled code, a slot is named as it was stored. */
  private String name(int slot, LocalStore store) {
    Site stored = store.site();
    LocalNames names = site.method.names();
    String name = site.isFromJasmin() ? names.at(slot, site.index()) : null;
    name = name != null ? name : names.at(slot, stored == null ? 0 : stored.index());
    return name == null ? "local " + slot : name;
  }

  private @Nullable Type typeOfLocal(int slot) {
    LocalStore store = stores[slot];
    Site stored = store == null ? null : store.site();
    return stored == null
        ? types.ofParameter(site.method, slot)
        : types.info().value(stored.instruction());
  }

  /** The compiler records the type of each expression; the rest follow from where they came. */
  private @Nullable Type typeOnStack(Value value) {
    if (value.origin() == Value.ENTRY) {
      return null;
    }
    Statement origin = site.method().code().statements().get(value.origin());
    Type recorded = types.info().value(origin);
    if (recorded != null || !(origin instanceof Instruction pushed)) {
      return recorded;
    } else if (pushed.opcode().isLoad()) {
      return typeOfLocal(pushed.slot());
    } else if (pushed.opcode() == Opcode.GETFIELD) {
      VmClass.VmField own = site.method.owner.field(pushed.member().name(), pushed.gives());
      return own == null ? null : types.ofField(own);
    }
    return pushed.opcode().isCall() ? types.ofResult(pushed.member()) : null;
  }

  private Datum datum(int slot, Value value, @Nullable Type type) {
    Object object = references[slot];
    boolean isStandIn =
        value.kind() == Value.Kind.UNCONSTRUCTED
            && (!(object instanceof Instance) || object.getClass() == Instance.class);
    return switch (value.kind()) {
      case INT -> number(slot, "I", type);
      case LONG -> number(slot, "J", type);
      case FLOAT -> number(slot, "F", type);
      case DOUBLE -> number(slot, "D", type);
      default ->
          isStandIn || value.kind() == Value.Kind.RETURN_ADDRESS
              ? new Datum(new Datum.Placeholder(value.inWords()), Descriptors.OBJECT, null)
              : new Datum(object, Descriptors.OBJECT, type);
    };
  }

  private Datum number(int slot, String descriptor, @Nullable Type type) {
    return new Datum(Slots.box(values[slot], descriptor.charAt(0)), descriptor, type);
  }
}
