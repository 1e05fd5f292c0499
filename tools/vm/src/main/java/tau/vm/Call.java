package tau.vm;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.flow.Value;

/** A picture of one frame. That of a caller is as it was just before it made the call. */
public final class Call {
  /** Where the frame starts on the {@link CallStack}. */
  final int base;

  private final Site site;
  private final @Nullable Call caller;
  private final int depth;
  private final long[] values;
  private final @Nullable Datum[] references;

  /** Numbers are kept as bits and put into words only on demand, since most are never looked at. */
  Call(Site site, int base, @Nullable Call caller, long[] values, @Nullable Datum[] references) {
    this.site = site;
    this.base = base;
    this.caller = caller;
    this.depth = caller == null ? 0 : caller.depth + 1;
    this.values = values;
    this.references = references;
  }

  /** The instruction that it is about to execute. */
  public Site site() {
    return site;
  }

  public @Nullable Call caller() {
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
      stack.add(datum(slot, value));
      slot += value.slots();
    }
    return stack;
  }

  /** The locals that may be read here, by slot. */
  public SortedMap<Integer, Variable> locals() {
    SortedMap<Integer, Variable> locals = new TreeMap<>();
    for (int slot = 0; slot < site.method.locals; slot++) {
      Value value = site.frame.locals().get(slot);
      if (value != null && value.kind() != Value.Kind.UNUSABLE) {
        String name = site.method.names().at(slot, site.index());
        locals.put(slot, new Variable(name == null ? "local " + slot : name, datum(slot, value)));
      }
    }
    return locals;
  }

  private Datum datum(int slot, Value value) {
    Datum reference = slot < references.length ? references[slot] : null;
    return reference != null ? reference : Describer.number(values[slot], value.kind());
  }
}
