package tau.vm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/**
 * The contents of all objects at one moment. Nothing is copied: a heap reads the real object, and
 * undoes the writes made since. Each heap leads to the next, so a dropped one frees its writes.
 */
public final class Heap {
  /** No cell beyond this many is read. */
  public static final int MAX_CELLS = 1000;

  private final SourceTypes types;
  private List<CellRange> overwritten = List.of();
  private @Nullable Heap next;

  /** Some cells of an object, and how many it has in all. */
  public record ObjectCells(List<Datum> values, int length) {}

  Heap(SourceTypes types) {
    this.types = types;
  }

  /** Ends this moment. The ranges hold what was in the cells that have just changed. */
  Heap advance(List<CellRange> changed) {
    overwritten = changed;
    next = new Heap(types);
    return next;
  }

  /** The cells that differ in the next heap, if there is one yet. */
  public List<CellRange> overwritten() {
    return overwritten;
  }

  /** The fields of one of the program's objects, in the order of its cells. */
  public static List<FieldDef> fields(@Nullable Object object) {
    Instance own = Instance.of(object);
    return own == null ? List.of() : Lists.map(own.type.instanceFields(), VmClass.VmField::def);
  }

  /** The cells of an object from {@code from} up to {@code to}, or to its end. */
  public ObjectCells read(Datum reference, int from, int to) {
    Object object = reference.value();
    if (object == null) {
      return new ObjectCells(List.of(), 0);
    }
    CellRange range = CellRange.of(object, from, to);
    List<CellRange> later = rangesOf(object);
    for (int i = later.size() - 1; i >= 0; i--) {
      range = range.undo(later.get(i));
    }
    List<Datum> values = new ArrayList<>();
    for (Object content : range.contents()) {
      values.add(cell(reference, object, from + values.size(), content));
    }
    return new ObjectCells(values, range.length());
  }

  @SuppressWarnings("ReferenceEquality") // An object's equals may be the program's own.
  private List<CellRange> rangesOf(Object object) {
    List<CellRange> ranges = new ArrayList<>();
    for (Heap heap = this; heap != null; heap = heap.next) {
      for (CellRange range : heap.overwritten) {
        if (range.object() == object) {
          ranges.add(range);
        }
      }
    }
    return ranges;
  }

  private Datum cell(Datum reference, Object object, int index, @Nullable Object content) {
    Instance own = Instance.of(object);
    if (own != null) {
      VmClass.VmField field = own.type.instanceFields().get(index);
      return new Datum(content, field.def().descriptor(), types.ofField(field));
    } else if (object.getClass().isArray()) {
      Type array = reference.type();
      Type item = array != null && array.kind() == Kind.ARRAY ? array.item() : null;
      return new Datum(content, reference.descriptor().substring(1), item);
    }
    return new Datum(content, Descriptors.OBJECT, null);
  }
}
