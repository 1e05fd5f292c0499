import java.util.Optional;

/** The twin of huffman.tau. */
public class Huffman {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
    }
    return result;
  }

  static int length(Cons<?> xs) {
    int n = 0;
    for (; xs != null; xs = xs.tail()) {
      n++;
    }
    return n;
  }

  static <T> boolean same(Cons<T> xs, Cons<T> ys) {
    for (; xs != null && ys != null; xs = xs.tail(), ys = ys.tail()) {
      if (!xs.head().equals(ys.head())) {
        return false;
      }
    }
    return xs == null && ys == null;
  }

  /** A persistent weight-balanced map; null is the empty one. */
  record Node<K, V>(Node<K, V> left, K key, V value, Node<K, V> right, int weight) {}

  static int weight(Node<?, ?> t) {
    return t == null ? 1 : t.weight();
  }

  static <K, V> Node<K, V> node(Node<K, V> l, K key, V value, Node<K, V> r) {
    return new Node<>(l, key, value, r, weight(l) + weight(r));
  }

  static <K, V> Node<K, V> balance(Node<K, V> l, K key, V value, Node<K, V> r) {
    if (weight(l) > 3 * weight(r)) {
      Node<K, V> m = l.right();
      if (weight(m) < 2 * weight(l.left())) {
        return node(l.left(), l.key(), l.value(), node(m, key, value, r));
      }
      return node(
          node(l.left(), l.key(), l.value(), m.left()),
          m.key(),
          m.value(),
          node(m.right(), key, value, r));
    }
    if (weight(r) > 3 * weight(l)) {
      Node<K, V> m = r.left();
      if (weight(m) < 2 * weight(r.right())) {
        return node(node(l, key, value, m), r.key(), r.value(), r.right());
      }
      return node(
          node(l, key, value, m.left()),
          m.key(),
          m.value(),
          node(m.right(), r.key(), r.value(), r.right()));
    }
    return node(l, key, value, r);
  }

  static <K extends Comparable<K>, V> Node<K, V> put(Node<K, V> t, K key, V value) {
    if (t == null) {
      return node(null, key, value, null);
    }
    int order = key.compareTo(t.key());
    if (order < 0) {
      return balance(put(t.left(), key, value), t.key(), t.value(), t.right());
    }
    if (order > 0) {
      return balance(t.left(), t.key(), t.value(), put(t.right(), key, value));
    }
    return new Node<>(t.left(), key, value, t.right(), t.weight());
  }

  static <K extends Comparable<K>, V> Optional<V> get(Node<K, V> t, K key) {
    while (t != null) {
      int order = key.compareTo(t.key());
      if (order == 0) {
        return Optional.of(t.value());
      }
      t = order < 0 ? t.left() : t.right();
    }
    return Optional.empty();
  }

  sealed interface Tree {
    int weight();
  }

  record Leaf(int weight, char letter) implements Tree {}

  record Fork(int weight, Tree left, Tree right) implements Tree {}

  static Cons<Tree> insert(Tree t, Cons<Tree> ts) {
    if (ts == null || t.weight() <= ts.head().weight()) {
      return new Cons<>(t, ts);
    }
    return new Cons<>(ts.head(), insert(t, ts.tail()));
  }

  static Tree build(Cons<Tree> ts) {
    if (ts == null) {
      throw new IllegalArgumentException("empty text");
    }
    while (ts.tail() != null) {
      Tree a = ts.head();
      Tree b = ts.tail().head();
      ts = insert(new Fork(a.weight() + b.weight(), a, b), ts.tail().tail());
    }
    return ts.head();
  }

  static Cons<Tree> leaves(Cons<Character> text) {
    int[] counts = new int[128];
    for (; text != null; text = text.tail()) {
      counts[text.head()]++;
    }
    Cons<Tree> ts = null;
    for (int i = 0; i < 128; i++) {
      if (counts[i] > 0) {
        ts = insert(new Leaf(counts[i], (char) i), ts);
      }
    }
    return ts;
  }

  static Node<Character, Cons<Boolean>> codes(
      Tree t, Cons<Boolean> path, Node<Character, Cons<Boolean>> table) {
    if (t instanceof Fork f) {
      return codes(
          f.right(), new Cons<>(true, path), codes(f.left(), new Cons<>(false, path), table));
    }
    return put(table, ((Leaf) t).letter(), reverse(path));
  }

  static Cons<Boolean> encode(Node<Character, Cons<Boolean>> table, Cons<Character> text) {
    Cons<Boolean> out = null;
    for (; text != null; text = text.tail()) {
      for (var bits = get(table, text.head()).orElseThrow(); bits != null; bits = bits.tail()) {
        out = new Cons<>(bits.head(), out);
      }
    }
    return reverse(out);
  }

  static Cons<Character> decode(Tree root, Cons<Boolean> bits) {
    Cons<Character> out = null;
    Tree at = root;
    while (true) {
      if (at instanceof Leaf leaf) {
        out = new Cons<>(leaf.letter(), out);
        at = root;
      } else if (bits == null) {
        return reverse(out);
      } else {
        Fork fork = (Fork) at;
        at = bits.head() ? fork.right() : fork.left();
        bits = bits.tail();
      }
    }
  }

  static Cons<Character> sample(int round) {
    Cons<Character> text = null;
    for (int i = 999; i >= 0; i--) {
      text = new Cons<>((char) ('a' + (i * i + round) % 101 * (i % 27) / 101), text);
    }
    return text;
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int total = 0;
    for (int round = 0; round < rounds; round++) {
      Cons<Character> text = sample(round);
      Tree tree = build(leaves(text));
      Cons<Boolean> bits = encode(codes(tree, null, null), text);
      if (!same(decode(tree, bits), text)) {
        throw new IllegalStateException("the text changed");
      }
      total += length(bits);
    }
    System.out.println(total + " bits");
  }
}
