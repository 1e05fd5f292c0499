import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The twin of maze.tau. */
public class Maze {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Pair<A, B>(A first, B second) {}

  record Cell(int x, int y) implements Comparable<Cell> {
    @Override
    public int compareTo(Cell other) {
      return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }
  }

  record Visit(Cell cell, int distance) {}

  record Queue<T>(Cons<T> front, Cons<T> back) {
    Queue<T> enqueue(T x) {
      return new Queue<>(front, new Cons<>(x, back));
    }

    Optional<Pair<T, Queue<T>>> dequeue() {
      if (front != null)
        return Optional.of(new Pair<>(front.head(), new Queue<>(front.tail(), back)));
      return back == null ? Optional.empty() : new Queue<>(reverse(back), null).dequeue();
    }
  }

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) result = new Cons<>(xs.head(), result);
    return result;
  }

  static <T> Cons<T> filter(Cons<T> xs, Predicate<T> keep) {
    Cons<T> kept = null;
    for (; xs != null; xs = xs.tail()) {
      if (keep.test(xs.head())) kept = new Cons<>(xs.head(), kept);
    }
    return reverse(kept);
  }

  static <T, A> A fold(Cons<T> xs, A start, BiFunction<A, T, A> f) {
    A result = start;
    for (; xs != null; xs = xs.tail()) result = f.apply(result, xs.head());
    return result;
  }

  /** A persistent weight-balanced map; null is the empty one. */
  record Tree<K, V>(Tree<K, V> left, K key, V value, Tree<K, V> right, int weight) {}

  static int weight(Tree<?, ?> t) {
    return t == null ? 1 : t.weight();
  }

  static <K, V> Tree<K, V> node(Tree<K, V> l, K key, V value, Tree<K, V> r) {
    return new Tree<>(l, key, value, r, weight(l) + weight(r));
  }

  static <K, V> Tree<K, V> balance(Tree<K, V> l, K key, V value, Tree<K, V> r) {
    if (weight(l) > 3 * weight(r)) {
      Tree<K, V> m = l.right();
      if (weight(m) < 2 * weight(l.left()))
        return node(l.left(), l.key(), l.value(), node(m, key, value, r));
      return node(
          node(l.left(), l.key(), l.value(), m.left()),
          m.key(),
          m.value(),
          node(m.right(), key, value, r));
    }
    if (weight(r) > 3 * weight(l)) {
      Tree<K, V> m = r.left();
      if (weight(m) < 2 * weight(r.right()))
        return node(node(l, key, value, m), r.key(), r.value(), r.right());
      return node(
          node(l, key, value, m.left()),
          m.key(),
          m.value(),
          node(m.right(), r.key(), r.value(), r.right()));
    }
    return node(l, key, value, r);
  }

  static <K extends Comparable<K>, V> Tree<K, V> put(Tree<K, V> t, K key, V value) {
    if (t == null) return node(null, key, value, null);
    int order = key.compareTo(t.key());
    if (order < 0) return balance(put(t.left(), key, value), t.key(), t.value(), t.right());
    if (order > 0) return balance(t.left(), t.key(), t.value(), put(t.right(), key, value));
    return new Tree<>(t.left(), key, value, t.right(), t.weight());
  }

  static <K extends Comparable<K>, V> Optional<V> get(Tree<K, V> t, K key) {
    while (t != null) {
      int order = key.compareTo(t.key());
      if (order == 0) return Optional.of(t.value());
      t = order < 0 ? t.left() : t.right();
    }
    return Optional.empty();
  }

  static boolean isOpen(int n, Cell c) {
    int x = c.x(), y = c.y();
    return x >= 0 && y >= 0 && x < n && y < n && (x * x * 7 + y * y * 3 + x * y + 50) % 101 >= 22;
  }

  static Cons<Cell> neighbours(Cell c) {
    int x = c.x(), y = c.y();
    return new Cons<>(
        new Cell(x + 1, y),
        new Cons<>(
            new Cell(x, y + 1),
            new Cons<>(new Cell(x - 1, y), new Cons<>(new Cell(x, y - 1), null))));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Cell start = new Cell(0, 0);
    Queue<Visit> queue = new Queue<>(new Cons<>(new Visit(start, 0), null), null);
    Tree<Cell, Integer> seen = put(null, start, 0);
    int reached = 0, farthest = 0;
    for (var next = queue.dequeue(); next.isPresent(); next = queue.dequeue()) {
      Visit visit = next.get().first();
      Tree<Cell, Integer> known = seen;
      Cons<Cell> fresh =
          filter(neighbours(visit.cell()), c -> isOpen(n, c) && get(known, c).isEmpty());
      queue =
          fold(fresh, next.get().second(), (q, c) -> q.enqueue(new Visit(c, visit.distance() + 1)));
      seen = fold(fresh, seen, (m, c) -> put(m, c, visit.distance() + 1));
      reached++;
      farthest = visit.distance();
    }
    System.out.println("(" + reached + ", " + farthest + ")");
  }
}
