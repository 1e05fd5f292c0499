/** The twin of rose.tau. */
public class Rose {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Tree(int label, Cons<Tree> children) {}

  static Tree grow(int depth, int label) {
    return new Tree(label, depth == 0 ? null : growAll(depth - 1, label, 2 + label % 3));
  }

  static Cons<Tree> growAll(int depth, int label, int k) {
    return k == 0
        ? null
        : new Cons<>(grow(depth, (label * 7 + k) % 1009), growAll(depth, label, k - 1));
  }

  static Tree mirror(Tree t) {
    return new Tree(t.label(), mirrorAll(t.children()));
  }

  static Cons<Tree> mirrorAll(Cons<Tree> ts) {
    Cons<Tree> done = null;
    for (; ts != null; ts = ts.tail()) done = new Cons<>(mirror(ts.head()), done);
    return done;
  }

  static int size(Tree t) {
    return 1 + sizeAll(t.children());
  }

  static int sizeAll(Cons<Tree> ts) {
    return ts == null ? 0 : size(ts.head()) + sizeAll(ts.tail());
  }

  static int digest(Tree t, int h) {
    return digestAll(t.children(), (h * 31 + t.label()) % 1000003);
  }

  static int digestAll(Cons<Tree> ts, int h) {
    for (; ts != null; ts = ts.tail()) h = digest(ts.head(), h);
    return h;
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int nodes = 0, hash = 0;
    for (int i = 0; i < n; i++) {
      Tree tree = mirror(grow(7, i % 1009));
      nodes += size(tree);
      hash = digest(tree, hash);
    }
    System.out.println("(" + nodes + ", " + hash + ")");
  }
}
