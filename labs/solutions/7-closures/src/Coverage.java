import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Knows which values the cases so far match. The algorithm is Maranget's, of useful rows. */
final class Coverage {
  private final List<List<Shape>> cases = new ArrayList<>();

  void add(Shape shape) {
    cases.add(List.of(shape));
  }

  /** Whether some value has this shape, and none of those that were added. */
  boolean isUseful(Shape shape) {
    return useful(cases, List.of(shape));
  }

  /** Whether some values, one for each column, match the row {@code q} and none of {@code rows}. */
  private static boolean useful(List<List<Shape>> rows, List<Shape> q) {
    if (q.isEmpty()) return rows.isEmpty();
    if (!q.get(0).isAny()) return usefulFor(q.get(0), rows, q);

    Map<Object, Shape> heads = new HashMap<>();
    for (List<Shape> row : rows) heads.put(row.get(0).head(), row.get(0));
    heads.remove(Shape.ANY);
    if (heads.values().stream().anyMatch(shape -> shape.choices() == heads.size())) {
      return heads.values().stream().anyMatch(shape -> usefulFor(shape, rows, q));
    }
    // Some head starts no row. Opening for _ keeps just the rows that can match it.
    return usefulFor(q.get(0), rows, q);
  }

  /** The same question, for only those values whose first has the head of {@code first}. */
  private static boolean usefulFor(Shape first, List<List<Shape>> rows, List<Shape> q) {
    List<List<Shape>> opened =
        rows.stream()
            .filter(row -> row.get(0).isAny() || row.get(0).head().equals(first.head()))
            .map(row -> open(first, row))
            .toList();
    return useful(opened, open(first, q));
  }

  /** Replaces a row's first pattern by its fields. A _ has a _ for each field of {@code first}. */
  private static List<Shape> open(Shape first, List<Shape> row) {
    Shape own = row.get(0);
    List<Shape> fields =
        own.isAny() ? Collections.nCopies(first.fields().size(), own) : own.fields();
    return Stream.concat(fields.stream(), row.stream().skip(1)).toList();
  }
}
