import java.util.Optional;
import java.util.StringJoiner;

/** The twin of markov.tau. */
public class Markov {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  static int length(Cons<?> xs) {
    int n = 0;
    for (; xs != null; xs = xs.tail()) {
      n++;
    }
    return n;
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

  record Prefix(String a, String b) implements Comparable<Prefix> {
    @Override
    public int compareTo(Prefix other) {
      int order = a.compareTo(other.a);
      return order != 0 ? order : b.compareTo(other.b);
    }
  }

  static final String[] SYLLABLES = {"ka", "lo", "mi", "ne", "su", "ta", "ri"};

  static long seed = 1;

  static int random(int bound) {
    seed = seed * 48271 % 2147483647;
    return (int) (seed % bound);
  }

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
    }
    return result;
  }

  record Entry<K, V>(K key, V value) {}

  static <K, V> Cons<Entry<K, V>> entries(Node<K, V> t, Cons<Entry<K, V>> rest) {
    if (t == null) {
      return rest;
    }
    return entries(t.left(), new Cons<>(new Entry<>(t.key(), t.value()), entries(t.right(), rest)));
  }

  static Cons<String> corpus(int n) {
    Cons<String> words = null;
    for (int i = 0; i < n; i++) {
      words = new Cons<>(SYLLABLES[random(7)] + SYLLABLES[random(1 + random(7))], words);
    }
    return reverse(words);
  }

  static Cons<String> followers(Node<Prefix, Cons<String>> chain, Prefix key) {
    return get(chain, key).orElse(null);
  }

  static Node<Prefix, Cons<String>> train(Cons<String> words) {
    Node<Prefix, Cons<String>> chain = null;
    for (; words.tail().tail() != null; words = words.tail()) {
      Prefix key = new Prefix(words.head(), words.tail().head());
      chain = put(chain, key, new Cons<>(words.tail().tail().head(), followers(chain, key)));
    }
    return chain;
  }

  static <T> T nth(Cons<T> xs, int i) {
    for (; i > 0; i--) {
      xs = xs.tail();
    }
    return xs.head();
  }

  static String babble(Node<Prefix, Cons<String>> chain, String a, String b, int count) {
    StringJoiner text = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      Cons<String> words = followers(chain, new Prefix(a, b));
      if (words == null) {
        break;
      }
      a = b;
      b = nth(words, random(length(words)));
      text.add(b);
    }
    return text.toString();
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int states = 0;
    int letters = 0;
    for (int i = 0; i < rounds; i++) {
      Cons<String> words = corpus(2000);
      Node<Prefix, Cons<String>> chain = train(words);
      String text = babble(chain, nth(words, 0), nth(words, 1), 500);
      states += length(entries(chain, null));
      letters += text.length();
    }
    System.out.println(states + " states, " + letters + " letters");
  }
}
