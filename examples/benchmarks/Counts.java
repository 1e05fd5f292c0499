import java.util.Optional;

/** The twin of counts.tau, with the same persistent AVL tree. The empty map is null. */
public class Counts {
  record Map<K, V>(Map<K, V> left, K key, V value, Map<K, V> right, int height) {}

  static int height(Map<?, ?> map) {
    return map == null ? 0 : map.height();
  }

  static <K, V> Map<K, V> entry(Map<K, V> left, K key, V value, Map<K, V> right) {
    return new Map<>(left, key, value, right, Math.max(height(left), height(right)) + 1);
  }

  static <K, V> Map<K, V> balance(Map<K, V> l, K key, V value, Map<K, V> r) {
    int lean = height(l) - height(r);
    if (lean > 1) {
      Map<K, V> m = l.right();
      return height(m) > height(l.left())
          ? entry(
              entry(l.left(), l.key(), l.value(), m.left()),
              m.key(),
              m.value(),
              entry(m.right(), key, value, r))
          : entry(l.left(), l.key(), l.value(), entry(m, key, value, r));
    }
    if (lean < -1) {
      Map<K, V> m = r.left();
      return height(m) > height(r.right())
          ? entry(
              entry(l, key, value, m.left()),
              m.key(),
              m.value(),
              entry(m.right(), r.key(), r.value(), r.right()))
          : entry(entry(l, key, value, m), r.key(), r.value(), r.right());
    }
    return entry(l, key, value, r);
  }

  static <K extends Comparable<K>, V> Map<K, V> put(Map<K, V> map, K key, V value) {
    if (map == null) {
      return new Map<>(null, key, value, null, 1);
    }
    int order = key.compareTo(map.key());
    if (order < 0) {
      return balance(put(map.left(), key, value), map.key(), map.value(), map.right());
    }
    if (order > 0) {
      return balance(map.left(), map.key(), map.value(), put(map.right(), key, value));
    }
    return new Map<>(map.left(), key, value, map.right(), map.height());
  }

  static <K extends Comparable<K>, V> Optional<V> get(Map<K, V> map, K key) {
    while (map != null) {
      int order = key.compareTo(map.key());
      if (order == 0) {
        return Optional.of(map.value());
      }
      map = order < 0 ? map.left() : map.right();
    }
    return Optional.empty();
  }

  static long total(Map<Integer, Integer> map) {
    return map == null ? 0 : total(map.left()) + map.key() * map.value() + total(map.right());
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Map<Integer, Integer> counts = null;
    for (int i = 0; i < n; i++) {
      int key = i * i % 10007;
      counts = put(counts, key, get(counts, key).orElse(0) + 1);
    }
    System.out.println(total(counts));
  }
}
