/** The twin of redblack.tau. */
public class Redblack {
  enum Colour {
    RED,
    BLACK
  }

  /** A red-black tree; null is the empty one. */
  record Node<T>(Colour colour, Node<T> left, T item, Node<T> right) {}

  static boolean isRed(Node<?> t) {
    return t != null && t.colour() == Colour.RED;
  }

  static <T> Node<T> rotated(Node<T> a, T x, Node<T> b, T y, Node<T> c, T z, Node<T> d) {
    return new Node<>(
        Colour.RED, new Node<>(Colour.BLACK, a, x, b), y, new Node<>(Colour.BLACK, c, z, d));
  }

  static <T> Node<T> balance(Colour colour, Node<T> l, T x, Node<T> r) {
    if (colour == Colour.BLACK) {
      if (isRed(l)) {
        Node<T> a = l.left(), b = l.right();
        if (isRed(a)) return rotated(a.left(), a.item(), a.right(), l.item(), b, x, r);
        if (isRed(b)) return rotated(a, l.item(), b.left(), b.item(), b.right(), x, r);
      }
      if (isRed(r)) {
        Node<T> a = r.left(), b = r.right();
        if (isRed(a)) return rotated(l, x, a.left(), a.item(), a.right(), r.item(), b);
        if (isRed(b)) return rotated(l, x, a, r.item(), b.left(), b.item(), b.right());
      }
    }
    return new Node<>(colour, l, x, r);
  }

  static <T extends Comparable<T>> Node<T> into(Node<T> t, T x) {
    if (t == null) return new Node<>(Colour.RED, null, x, null);
    int order = x.compareTo(t.item());
    if (order < 0) return balance(t.colour(), into(t.left(), x), t.item(), t.right());
    if (order > 0) return balance(t.colour(), t.left(), t.item(), into(t.right(), x));
    return new Node<>(t.colour(), t.left(), t.item(), t.right());
  }

  static <T extends Comparable<T>> Node<T> insert(Node<T> set, T x) {
    Node<T> t = into(set, x);
    return new Node<>(Colour.BLACK, t.left(), t.item(), t.right());
  }

  static <T extends Comparable<T>> boolean member(Node<T> t, T x) {
    while (t != null) {
      int order = x.compareTo(t.item());
      if (order == 0) return true;
      t = order < 0 ? t.left() : t.right();
    }
    return false;
  }

  static int depth(Node<?> t) {
    return t == null ? 0 : 1 + Math.max(depth(t.left()), depth(t.right()));
  }

  static int key(int i) {
    return (int) (((long) i * i + 7919L * i) % 50021);
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Node<Integer> set = null;
    for (int i = 0; i < n; i++) set = insert(set, key(i));
    int hits = 0;
    for (int i = 0; i < n; i++) {
      if (member(set, i % 50021)) hits++;
    }
    System.out.println("(" + depth(set) + ", " + hits + ")");
  }
}
