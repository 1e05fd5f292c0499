package tau.jasmin.code;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Code.Variable;
import tau.jasmin.code.Statement.SlotName;

/** The name of the variable in each slot, at each point of a method. */
public final class LocalNames {
  /** For each slot, the statements at which its name changes; an empty name ends a range. */
  private final Map<Integer, TreeMap<Integer, String>> changes = new TreeMap<>();

  public LocalNames(MethodDef method) {
    Code code = method.code();
    if (!method.isStatic()) {
      changes(0).put(0, "this");
    }
    for (int i = 0; i < code.statements().size(); i++) {
      if (code.statements().get(i) instanceof SlotName named) {
        NavigableMap<Integer, String> slot = changes(named.slot());
        // Parameters are named before the first instruction, and a local may be after its store.
        slot.put(slot.isEmpty() ? 0 : i, named.name());
      }
    }
    Map<String, Integer> labels = code.variables().isEmpty() ? Map.of() : code.labels();
    for (Variable variable : code.variables()) {
      NavigableMap<Integer, String> slot = changes(variable.slot());
      if (variable.from() == null || variable.to() == null) {
        slot.put(0, variable.name());
      } else {
        slot.put(labels.getOrDefault(variable.from(), 0), variable.name());
        slot.putIfAbsent(labels.getOrDefault(variable.to(), 0), "");
      }
    }
  }

  private NavigableMap<Integer, String> changes(int slot) {
    return changes.computeIfAbsent(slot, key -> new TreeMap<>());
  }

  /** The name of a slot at a statement, if it has one. */
  public @Nullable String at(int slot, int index) {
    TreeMap<Integer, String> known = changes.get(slot);
    Map.Entry<Integer, String> last = known == null ? null : known.floorEntry(index);
    return last == null || last.getValue().isEmpty() ? null : last.getValue();
  }

  /** Each named slot with all the names that it has, as in {@code 1: a/b}. */
  public List<String> summary() {
    List<String> slots = new ArrayList<>();
    for (Map.Entry<Integer, TreeMap<Integer, String>> slot : changes.entrySet()) {
      Set<String> names = new LinkedHashSet<>(slot.getValue().values());
      names.remove("");
      slots.add(slot.getKey() + ": " + String.join("/", names));
    }
    return slots;
  }
}
