import java.util.function.Function;
import java.util.function.Predicate;

/** The twin of perms.tau. The empty list is null. */
public class Perms {
  record List<T>(T head, List<T> tail) {}

  static List<Integer> upTo(int a, int b) {
    return a > b ? null : new List<>(a, upTo(a + 1, b));
  }

  static <T> List<T> append(List<T> xs, List<T> ys) {
    return xs == null ? ys : new List<>(xs.head(), append(xs.tail(), ys));
  }

  static <T, R> List<R> map(List<T> xs, Function<T, R> f) {
    return xs == null ? null : new List<>(f.apply(xs.head()), map(xs.tail(), f));
  }

  static <T> List<T> filter(List<T> xs, Predicate<T> keep) {
    if (xs == null) {
      return null;
    }
    return keep.test(xs.head())
        ? new List<>(xs.head(), filter(xs.tail(), keep))
        : filter(xs.tail(), keep);
  }

  static <T, R> List<R> flatMap(List<T> xs, Function<T, List<R>> f) {
    return xs == null ? null : append(f.apply(xs.head()), flatMap(xs.tail(), f));
  }

  static List<List<Integer>> permutations(List<Integer> xs) {
    return xs == null
        ? new List<>(null, null)
        : flatMap(xs, x -> map(permutations(filter(xs, y -> !y.equals(x))), p -> new List<>(x, p)));
  }

  static boolean isDerangement(List<Integer> xs, int i) {
    return xs == null || (xs.head() != i && isDerangement(xs.tail(), i + 1));
  }

  public static void main(String[] args) {
    int rounds = Integer.parseInt(args[0]);
    int total = 0;
    for (int i = 1; i <= rounds; i++) {
      for (List<List<Integer>> ps = permutations(upTo(i, i + 6)); ps != null; ps = ps.tail()) {
        total += isDerangement(ps.head(), i) ? 1 : 0;
      }
    }
    System.out.println(total);
  }
}
