package tau.vm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A copy of an object's cells from {@code from} up to {@code to}, or to its end. */
public final class CellRange {
  private final Object object;
  private final int from;
  private final int to;
  private final int length;
  private final List<@Nullable Object> contents;

  private CellRange(Object object, int from, int to, int length, List<@Nullable Object> contents) {
    this.object = object;
    this.from = from;
    this.to = to;
    this.length = length;
    this.contents = contents;
  }

  /** The cells as they are now. */
  static CellRange of(Object object, int from, int to) {
    ObjectKind kind = ObjectKind.of(object);
    int length = kind.length(object);
    int end = Math.min(Math.min(to, length), Heap.MAX_CELLS);
    return new CellRange(object, from, to, length, kind.cells(object, from, end));
  }

  public Object object() {
    return object;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  /** How many cells the object had in all. */
  int length() {
    return length;
  }

  List<@Nullable Object> contents() {
    return contents;
  }

  /** Whether the object no longer holds what was copied. */
  boolean isOutdated() {
    CellRange now = of(object, from, to);
    for (int i = 0; now.length == length && i < contents.size(); i++) {
      if (!isSame(contents.get(i), now.contents.get(i))) {
        return true;
      }
    }
    return now.length != length;
  }

  /** This range as it was when an earlier copy of the same object was made. */
  CellRange undo(CellRange earlier) {
    List<@Nullable Object> before = new ArrayList<>();
    for (int i = from; i < Math.min(Math.min(to, earlier.length), Heap.MAX_CELLS); i++) {
      CellRange source = earlier.from <= i && i < earlier.to ? earlier : this;
      before.add(source.contents.get(i - source.from));
    }
    return new CellRange(object, from, to, earlier.length, before);
  }

  @SuppressWarnings("ReferenceEquality") // An object's equals may be the program's own.
  static boolean isSame(@Nullable Object one, @Nullable Object other) {
    return one == other || (one != null && ObjectKind.isConstant(one) && one.equals(other));
  }
}
