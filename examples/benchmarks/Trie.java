import java.util.function.BiFunction;

/** The twin of trie.tau. */
public class Trie {
  // The empty list is null.
  record Cons<T>(T head, Cons<T> tail) {}

  // A persistent weight-balanced tree, for the prelude's Map. The empty map is null.
  record Tree<K, V>(Tree<K, V> left, K key, V value, Tree<K, V> right, int weight) {}

  record Node<K>(int count, Tree<K, Node<K>> children) {}

  static int weight(Tree<?, ?> m) {
    return m == null ? 1 : m.weight();
  }

  static <K, V> Tree<K, V> make(Tree<K, V> l, K key, V value, Tree<K, V> r) {
    return new Tree<>(l, key, value, r, weight(l) + weight(r));
  }

  static <K, V> Tree<K, V> balance(Tree<K, V> l, K key, V value, Tree<K, V> r) {
    if (weight(l) > 3 * weight(r)) {
      Tree<K, V> m = l.right();
      if (weight(m) < 2 * weight(l.left())) {
        return make(l.left(), l.key(), l.value(), make(m, key, value, r));
      }
      Tree<K, V> low = make(l.left(), l.key(), l.value(), m.left());
      return make(low, m.key(), m.value(), make(m.right(), key, value, r));
    }
    if (weight(r) > 3 * weight(l)) {
      Tree<K, V> m = r.left();
      if (weight(m) < 2 * weight(r.right())) {
        return make(make(l, key, value, m), r.key(), r.value(), r.right());
      }
      Tree<K, V> high = make(m.right(), r.key(), r.value(), r.right());
      return make(make(l, key, value, m.left()), m.key(), m.value(), high);
    }
    return make(l, key, value, r);
  }

  static <K extends Comparable<K>, V> Tree<K, V> put(Tree<K, V> m, K key, V value) {
    if (m == null) {
      return new Tree<>(null, key, value, null, 2);
    }
    int order = key.compareTo(m.key());
    if (order == 0) {
      return new Tree<>(m.left(), key, value, m.right(), m.weight());
    }
    return order < 0
        ? balance(put(m.left(), key, value), m.key(), m.value(), m.right())
        : balance(m.left(), m.key(), m.value(), put(m.right(), key, value));
  }

  static <K extends Comparable<K>, V> V get(Tree<K, V> m, K key) {
    while (m != null) {
      int order = key.compareTo(m.key());
      if (order == 0) {
        return m.value();
      }
      m = order < 0 ? m.left() : m.right();
    }
    return null;
  }

  static <K, V, R> R foldValues(Tree<K, V> m, R total, BiFunction<R, V, R> f) {
    return m == null
        ? total
        : foldValues(m.right(), f.apply(foldValues(m.left(), total, f), m.value()), f);
  }

  static <K> Node<K> empty() {
    return new Node<>(0, null);
  }

  static <K extends Comparable<K>> Node<K> add(Node<K> trie, Cons<K> keys) {
    if (keys == null) {
      return new Node<>(trie.count() + 1, trie.children());
    }
    Node<K> child = get(trie.children(), keys.head());
    Node<K> added = add(child == null ? Trie.<K>empty() : child, keys.tail());
    return new Node<>(trie.count() + 1, put(trie.children(), keys.head(), added));
  }

  static <K extends Comparable<K>> int startingWith(Node<K> trie, Cons<K> keys) {
    for (; keys != null; keys = keys.tail()) {
      trie = get(trie.children(), keys.head());
      if (trie == null) {
        return 0;
      }
    }
    return trie.count();
  }

  static <K> int size(Node<K> trie) {
    return foldValues(trie.children(), 1, (total, t) -> total + size(t));
  }

  static Cons<Integer> digits(int n) {
    Cons<Integer> result = null;
    for (; n >= 10; n /= 10) {
      result = new Cons<>(n % 10, result);
    }
    return new Cons<>(n, result);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int nodes = 0;
    int hits = 0;
    for (int round = 0; round < n; round++) {
      Node<Integer> older = empty();
      for (int i = 0; i < 2000; i++) {
        older = add(older, digits(i * i + round));
      }
      Node<Integer> newer = older;
      for (int i = 0; i < 2000; i++) {
        newer = add(newer, digits(i * 7919 + round));
      }
      for (int i = 1; i < 2000; i++) {
        Cons<Integer> start = digits(i);
        hits += startingWith(newer, start) - startingWith(older, start);
      }
      nodes += size(newer);
    }
    System.out.println("nodes " + nodes);
    System.out.println("hits " + hits);
  }
}
