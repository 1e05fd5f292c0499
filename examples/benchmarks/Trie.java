import java.util.function.BiFunction;

/** The twin of trie.tau. */
public class Trie {
  // The empty list is null.
  record Cons<T>(T head, Cons<T> tail) {}

  // A persistent AVL tree, for the prelude's Map. The empty map is null.
  record Avl<K, V>(Avl<K, V> left, K key, V value, Avl<K, V> right, int height) {}

  record Node<K>(int count, Avl<K, Node<K>> children) {}

  static int height(Avl<?, ?> m) {
    return m == null ? 0 : m.height();
  }

  static <K, V> Avl<K, V> make(Avl<K, V> l, K key, V value, Avl<K, V> r) {
    return new Avl<>(l, key, value, r, Math.max(height(l), height(r)) + 1);
  }

  static <K, V> Avl<K, V> balance(Avl<K, V> l, K key, V value, Avl<K, V> r) {
    if (height(l) > height(r) + 1) {
      Avl<K, V> m = l.right();
      if (height(l.left()) >= height(m)) {
        return make(l.left(), l.key(), l.value(), make(m, key, value, r));
      }
      Avl<K, V> low = make(l.left(), l.key(), l.value(), m.left());
      return make(low, m.key(), m.value(), make(m.right(), key, value, r));
    }
    if (height(r) > height(l) + 1) {
      Avl<K, V> m = r.left();
      if (height(r.right()) >= height(m)) {
        return make(make(l, key, value, m), r.key(), r.value(), r.right());
      }
      Avl<K, V> high = make(m.right(), r.key(), r.value(), r.right());
      return make(make(l, key, value, m.left()), m.key(), m.value(), high);
    }
    return make(l, key, value, r);
  }

  static <K extends Comparable<K>, V> Avl<K, V> put(Avl<K, V> m, K key, V value) {
    if (m == null) {
      return new Avl<>(null, key, value, null, 1);
    }
    int order = key.compareTo(m.key());
    if (order == 0) {
      return new Avl<>(m.left(), key, value, m.right(), m.height());
    }
    return order < 0
        ? balance(put(m.left(), key, value), m.key(), m.value(), m.right())
        : balance(m.left(), m.key(), m.value(), put(m.right(), key, value));
  }

  static <K extends Comparable<K>, V> V get(Avl<K, V> m, K key) {
    while (m != null) {
      int order = key.compareTo(m.key());
      if (order == 0) {
        return m.value();
      }
      m = order < 0 ? m.left() : m.right();
    }
    return null;
  }

  static <K, V, R> R foldValues(Avl<K, V> m, R total, BiFunction<R, V, R> f) {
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
