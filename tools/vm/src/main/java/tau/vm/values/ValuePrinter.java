package tau.vm.values;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tau.util.Lists;
import tau.vm.Datum;
import tau.vm.Heap;
import tau.vm.values.ObjectFormat.ItemTemplate;

/** Writes a value on one line. Past a width, or inside itself, an object becomes "...". */
public final class ValuePrinter {
  private final ValueNotation notation;
  private final Heap heap;
  private final int width;
  private final StringBuilder out = new StringBuilder();

  /** The objects that are being written. */
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private boolean cut;

  private ValuePrinter(ValueNotation notation, Heap heap, int width) {
    this.notation = notation;
    this.heap = heap;
    this.width = width;
  }

  public static String print(Datum datum, ValueNotation notation, Heap heap, int width) {
    String word = notation.word(datum, heap);
    if (word != null) {
      return word;
    }
    ValuePrinter printer = new ValuePrinter(notation, heap, width);
    printer.add(datum);
    return printer.out.toString();
  }

  private void add(Datum datum) {
    String word = notation.word(datum, heap);
    if (word != null || open.contains(datum.value())) {
      out.append(word == null ? "..." : word);
    } else {
      ObjectFormat format = notation.format(datum);
      out.append(format.open());
      addItems(datum, out.length());
      out.append(format.close());
    }
  }

  /** {@code start} is where the first item between the brackets goes. */
  private void addItems(Datum object, int start) {
    ObjectFormat format = notation.format(object);
    Heap.ObjectCells cells = heap.read(object, 0, format.stride() == 0 ? Heap.MAX_CELLS : width);
    open.add(object.value());
    int end = format.stride() == 0 ? 1 : cells.length();
    for (int first = 0; first < end && !cut; first += Math.max(1, format.stride())) {
      for (ItemTemplate item : format.items()) {
        addItem(item, cells.values().subList(first, cells.values().size()), start);
      }
    }
    if (cut && format.stride() > 0 && out.lastIndexOf("...") == out.length() - 3) {
      out.append(' ').append(cells.length() / format.stride()).append(" in all");
    }
    open.remove(object.value());
  }

  private void addItem(ItemTemplate item, List<Datum> cells, int start) {
    Datum rest = item.spliced() ? cells.get(item.cells().get(0)) : null;
    if (cut || (rest != null && notation.word(rest, heap) != null)) {
      return;
    } else if (rest != null && !open.contains(rest.value())) {
      addItems(rest, start);
      return;
    }
    out.append(out.length() > start ? ", " : "");
    cut = out.length() > width || Lists.any(item.cells(), cell -> cell >= cells.size());
    out.append(cut ? "..." : item.words().get(0));
    for (int i = 0; i < item.cells().size() && !cut; i++) {
      add(cells.get(item.cells().get(i)));
      out.append(cut ? item.words().get(item.cells().size()) : item.words().get(i + 1));
    }
  }
}
