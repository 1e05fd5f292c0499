import java.util.Optional;

/** The twin of counts.tau, with the same persistent weight-balanced tree. The empty map is null. */
public class Counts {
  record Map<K, V>(Map<K, V> left, K key, V value, Map<K, V> right, int weight) {}

  static int weight(Map<?, ?> map) {
    return map == null ? 1 : map.weight();
  }

  static <K, V> Map<K, V> entry(Map<K, V> left, K key, V value, Map<K, V> right) {
    return new Map<>(left, key, value, right, weight(left) + weight(right));
  }

  static <K, V> Map<K, V> balance(Map<K, V> l, K key, V value, Map<K, V> r) {
    if (weight(l) > 3 * weight(r)) {
      Map<K, V> m = l.right();
      return weight(m) >= 2 * weight(l.left())
          ? entry(
              entry(l.left(), l.key(), l.value(), m.left()),
              m.key(),
              m.value(),
              entry(m.right(), key, value, r))
          : entry(l.left(), l.key(), l.value(), entry(m, key, value, r));
    }
    if (weight(r) > 3 * weight(l)) {
      Map<K, V> m = r.left();
      return weight(m) >= 2 * weight(r.right())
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
      return new Map<>(null, key, value, null, 2);
    }
    int order = key.compareTo(map.key());
    if (order < 0) {
      return balance(put(map.left(), key, value), map.key(), map.value(), map.right());
    }
    if (order > 0) {
      return balance(map.left(), map.key(), map.value(), put(map.right(), key, value));
    }
    return new Map<>(map.left(), key, value, map.right(), map.weight());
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
