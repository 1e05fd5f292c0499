import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The twin of tally.tau. */
public class Tally {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Pair<A, B>(A first, B second) {}

  static Cons<Integer> range(int from, int to) {
    Cons<Integer> result = null;
    for (int i = to - 1; i >= from; i--) result = new Cons<>(i, result);
    return result;
  }

  static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
    return xs == null ? null : new Cons<>(f.apply(xs.head()), map(xs.tail(), f));
  }

  static <T, A> A fold(Cons<T> xs, A start, BiFunction<A, T, A> f) {
    A result = start;
    for (; xs != null; xs = xs.tail()) result = f.apply(result, xs.head());
    return result;
  }

  static int length(Cons<?> xs) {
    int count = 0;
    for (; xs != null; xs = xs.tail()) count++;
    return count;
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

  static <K, V> Cons<Pair<K, V>> entries(Tree<K, V> t, Cons<Pair<K, V>> rest) {
    if (t == null) return rest;
    return entries(t.left(), new Cons<>(new Pair<>(t.key(), t.value()), entries(t.right(), rest)));
  }

  static String join(Cons<String> parts, String separator) {
    StringJoiner joiner = new StringJoiner(separator);
    for (; parts != null; parts = parts.tail()) joiner.add(parts.head());
    return joiner.toString();
  }

  static final String SYLLABLES = "kalomiturensabodigupefya";
  static long seed = 42;

  static int random(int bound) {
    seed = seed * 48271 % 2147483647;
    return (int) (seed % bound);
  }

  static String syllable() {
    int i = 2 * random(12);
    return SYLLABLES.substring(i, i + 2);
  }

  static String word(int parts) {
    return parts == 1 ? syllable() : syllable() + word(parts - 1);
  }

  static String line() {
    return join(map(range(0, 10), i -> word(1 + random(3))), " ");
  }

  static Cons<String> split(String text, int start) {
    for (int i = start; i < text.length(); i++) {
      if (text.charAt(i) == ' ') return new Cons<>(text.substring(start, i), split(text, i + 1));
    }
    return new Cons<>(text.substring(start), null);
  }

  static Tree<String, Integer> tally(Tree<String, Integer> counts, String word) {
    return put(counts, word, get(counts, word).orElse(0) + 1);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Tree<String, Integer> tree = null;
    for (int i = 0; i < n; i++) tree = fold(split(line(), 0), tree, Tally::tally);
    Cons<Pair<String, Integer>> counts = entries(tree, null);
    Pair<String, Integer> best =
        fold(counts, new Pair<>("", 0), (a, b) -> b.second() > a.second() ? b : a);
    System.out.println(length(counts) + " words; " + best.first() + " " + best.second());
  }
}
