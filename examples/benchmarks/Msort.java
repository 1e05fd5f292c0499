import java.util.function.BiPredicate;

/** The twin of msort.tau. The empty list is null. */
public class Msort {
  record List<T>(T head, List<T> tail) {}

  record Pair<A, B>(A first, B second) {}

  static List<Integer> randoms(int n, int seed) {
    return n == 0 ? null : new List<>(seed % 10000, randoms(n - 1, (seed * 75 + 74) % 65537));
  }

  static <T> Pair<List<T>, List<T>> halves(List<T> xs) {
    if (xs == null || xs.tail() == null) {
      return new Pair<>(xs, null);
    }
    Pair<List<T>, List<T>> rest = halves(xs.tail().tail());
    return new Pair<>(
        new List<>(xs.head(), rest.first()), new List<>(xs.tail().head(), rest.second()));
  }

  static <T> List<T> merge(List<T> xs, List<T> ys, BiPredicate<T, T> before) {
    if (xs == null || ys == null) {
      return xs == null ? ys : xs;
    }
    return before.test(ys.head(), xs.head())
        ? new List<>(ys.head(), merge(xs, ys.tail(), before))
        : new List<>(xs.head(), merge(xs.tail(), ys, before));
  }

  static <T> List<T> msort(List<T> xs, BiPredicate<T, T> before) {
    if (xs == null || xs.tail() == null) {
      return xs;
    }
    Pair<List<T>, List<T>> halves = halves(xs);
    return merge(msort(halves.first(), before), msort(halves.second(), before), before);
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int total = 0;
    for (int i = 0; i < rounds; i++) {
      int checksum = 0;
      for (List<Integer> xs = msort(randoms(2000, i + 1), (a, b) -> a < b);
          xs != null;
          xs = xs.tail()) {
        checksum = checksum * 31 + xs.head();
      }
      total += checksum;
    }
    System.out.println(total);
  }
}
