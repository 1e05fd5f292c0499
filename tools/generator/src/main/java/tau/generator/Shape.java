package tau.generator;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tau.types.Constructor;

/**
 * A pattern without its names. The generator judges for itself which cases a match needs, so that
 * it tests the compiler's judgement.
 *
 * @param head a constructor or a literal; null matches anything
 */
record Shape(@Nullable Object head, List<Shape> parts) {
  static final Shape ANY = new Shape(null, List.of());

  static List<Shape> anys(int count) {
    return Collections.nCopies(count, ANY);
  }

  /** Whether some values match {@code row} and none of the earlier rows (Maranget's test). */
  static boolean isUseful(List<Shape> row, List<List<Shape>> earlier) {
    if (earlier.isEmpty() || row.isEmpty()) {
      return earlier.isEmpty();
    }
    Object first = row.get(0).head;
    List<Object> heads =
        earlier.stream().map(each -> each.get(0).head).filter(Objects::nonNull).distinct().toList();
    // Where the heads leave a gap, one value from the gap stands for all.
    List<Object> trials =
        first != null ? List.of(first) : isComplete(heads) ? heads : List.of(new Object());
    return trials.stream()
        .anyMatch(head -> isUseful(opened(List.of(row), head).get(0), opened(earlier, head)));
  }

  private static boolean isComplete(List<Object> heads) {
    if (!heads.isEmpty() && heads.get(0) instanceof Constructor constructor) {
      return heads.size() == constructor.owner().constructors().size();
    }
    return heads.contains(true) && heads.contains(false);
  }

  /** The rows that admit this head, with its parts in place of their first column. */
  private static List<List<Shape>> opened(List<List<Shape>> rows, Object head) {
    int arity = head instanceof Constructor constructor ? constructor.arity() : 0;
    List<List<Shape>> opened = new ArrayList<>();
    for (List<Shape> row : rows) {
      Shape first = row.get(0);
      if (first.head == null || first.head.equals(head)) {
        List<Shape> columns = new ArrayList<>(first.head == null ? anys(arity) : first.parts);
        columns.addAll(row.subList(1, row.size()));
        opened.add(columns);
      }
    }
    return opened;
  }
}
