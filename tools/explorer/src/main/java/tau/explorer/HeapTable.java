package tau.explorer;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tau.explorer.RecordedRun.Reading;
import tau.explorer.RecordedRun.RecordedObject;
import tau.explorer.RecordedRun.RecordedValue;
import tau.util.Lists;
import tau.vm.CellRange;
import tau.vm.Datum;
import tau.vm.Heap;
import tau.vm.values.ObjectFormat;
import tau.vm.values.ValueNotation;

/** Records values, and each object that they lead to: once as it is first seen, then its writes. */
final class HeapTable {
  private static final int NONE = -1;
  private static final int LENGTH = -1;

  /** After so many cells in all, only the first few of each object are recorded. */
  private static final int PLENTY_OF_CELLS = 100_000;

  private static final int FEW_CELLS = 48;

  final Numbering<RecordedValue> values = new Numbering<>();
  final Numbering<ObjectFormat> shapes = new Numbering<>();
  final List<RecordedObject> objects = new ArrayList<>();
  final List<int[]> writes = new ArrayList<>();

  private final List<ValueNotation> notations;
  private final IdentityHashMap<Object, Integer> ids = new IdentityHashMap<>();

  /** A reference to each object. Those past the end of {@link #objects} are yet to be read. */
  private final List<Datum> references = new ArrayList<>();

  private int cellCount;
  private @Nullable Heap previous;

  HeapTable(List<ValueNotation> notations) {
    this.notations = notations;
  }

  /** The index of a value. {@link #catchUp} must follow, for any object that is new. */
  int value(int slot, String name, Datum datum, boolean madeUp, Heap heap) {
    List<Reading> readings =
        Lists.map(notations, it -> new Reading(it.type(datum), it.word(datum, heap)));
    int object = datum.hasCells() ? idOf(datum) : NONE;
    return values.of(
        new RecordedValue(slot, name, object, readings, flag(datum.value() == null), flag(madeUp)));
  }

  private static @Nullable Boolean flag(boolean set) {
    return set ? true : null;
  }

  private int idOf(Datum reference) {
    int id = ids.computeIfAbsent(reference.value(), unseen -> references.size());
    if (id == references.size()) {
      references.add(reference);
    }
    return id;
  }

  /** Records what has been written since the step before, and the objects that are new. */
  void catchUp(int step, Heap heap) {
    if (previous != null && !previous.equals(heap)) {
      for (CellRange range : previous.overwritten()) {
        int id = ids.getOrDefault(range.object(), objects.size());
        if (id < objects.size()) {
          addWrites(step, id, range, previous, heap);
        }
      }
    }
    previous = heap;
    while (objects.size() < references.size()) {
      Datum reference = references.get(objects.size());
      Heap.ObjectCells cells =
          heap.read(reference, 0, cellCount < PLENTY_OF_CELLS ? Heap.MAX_CELLS : FEW_CELLS);
      cellCount += cells.values().size();
      List<Integer> own = Lists.map(notations, each -> shapes.of(each.format(reference)));
      List<Integer> contents = Lists.map(cells.values(), it -> value(NONE, "", it, false, heap));
      objects.add(new RecordedObject(own, step, cells.length(), contents));
    }
  }

  private void addWrites(int step, int id, CellRange range, Heap before, Heap after) {
    Heap.ObjectCells old = before.read(references.get(id), range.from(), range.to());
    Heap.ObjectCells now = after.read(references.get(id), range.from(), range.to());
    if (old.length() != now.length()) {
      writes.add(new int[] {step, id, LENGTH, now.length()});
    }
    for (int i = 0; i < now.values().size(); i++) {
      Datum content = now.values().get(i);
      if (i >= old.values().size() || !content.isSameAs(old.values().get(i))) {
        writes.add(new int[] {step, id, range.from() + i, value(NONE, "", content, false, after)});
      }
    }
  }
}
