import java.util.function.BiFunction;

/** The twin of trees.tau. The empty tree is null. */
public class Trees {
  record Node<T>(Node<T> left, T value, Node<T> right) {}

  static <T extends Comparable<T>> Node<T> insert(Node<T> tree, T x) {
    if (tree == null) {
      return new Node<>(null, x, null);
    }
    int order = x.compareTo(tree.value());
    if (order < 0) {
      return new Node<>(insert(tree.left(), x), tree.value(), tree.right());
    }
    return new Node<>(
        tree.left(), tree.value(), order > 0 ? insert(tree.right(), x) : tree.right());
  }

  static <T extends Comparable<T>> boolean contains(Node<T> tree, T x) {
    while (tree != null) {
      int order = x.compareTo(tree.value());
      if (order == 0) {
        return true;
      }
      tree = order < 0 ? tree.left() : tree.right();
    }
    return false;
  }

  static <T, R> R fold(Node<T> tree, R total, BiFunction<R, T, R> f) {
    return tree == null
        ? total
        : fold(tree.right(), f.apply(fold(tree.left(), total, f), tree.value()), f);
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int seed = 1;
    long total = 0;
    for (int round = 0; round < rounds; round++) {
      Node<Integer> tree = null;
      for (int i = 0; i < 5000; i++) {
        seed = (seed * 1103515245 + 12345) % 1000003;
        tree = insert(tree, seed % 5000);
      }
      for (int x = 0; x < 5000; x++) {
        total += contains(tree, x) ? 1 : 0;
      }
      total += (long) fold(tree, 0, Integer::sum) + fold(tree, 0, Math::max);
    }
    System.out.println(total);
  }
}
