package tau.vm;

import java.util.ArrayList;
import java.util.List;
import tau.util.Lists;

/** The static fields of the classes that have been initialised, with their values. */
final class Globals {
  private final SourceTypes types;
  private final List<VmClass.VmField> fields = new ArrayList<>();
  private List<NamedValue> latest = List.of();
  private boolean outdated;

  Globals(SourceTypes types) {
    this.types = types;
  }

  void add(VmClass type) {
    fields.addAll(Lists.filter(type.fields(), VmClass.VmField::isStatic));
    outdated = true;
  }

  void remove(VmClass type) {
    fields.removeIf(field -> field.owner().equals(type));
    latest = List.of();
    outdated = true;
  }

  /** Says that a field may have been written. */
  void invalidate() {
    outdated = true;
  }

  /** The same list until a field may have changed, and the same item until its field has. */
  List<NamedValue> current() {
    if (outdated) {
      List<NamedValue> values = new ArrayList<>(fields.size());
      fields.forEach(field -> values.add(read(field, values.size())));
      latest = values;
      outdated = false;
    }
    return latest;
  }

  private NamedValue read(VmClass.VmField field, int index) {
    String descriptor = field.def().descriptor();
    Object value = field.owner().statics.get(field.place(), descriptor);
    if (index < latest.size() && CellRange.isSame(latest.get(index).value().value(), value)) {
      return latest.get(index);
    }
    String name = field.owner().def.name() + "/" + field.def().name();
    return new NamedValue(name, new Datum(value, descriptor, types.ofField(field)));
  }
}
