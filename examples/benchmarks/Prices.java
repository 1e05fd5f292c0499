import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The twin of prices.tau. */
public class Prices {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Pair<A, B>(A first, B second) {}

  static Cons<Integer> range(int from, int to) {
    Cons<Integer> result = null;
    for (int i = to - 1; i >= from; i--) result = new Cons<>(i, result);
    return result;
  }

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) result = new Cons<>(xs.head(), result);
    return result;
  }

  static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
    return xs == null ? null : new Cons<>(f.apply(xs.head()), map(xs.tail(), f));
  }

  static <T> Cons<T> filter(Cons<T> xs, Predicate<T> keep) {
    Cons<T> kept = null;
    for (; xs != null; xs = xs.tail()) {
      if (keep.test(xs.head())) kept = new Cons<>(xs.head(), kept);
    }
    return reverse(kept);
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

  static <T> Cons<T> take(Cons<T> xs, int k) {
    return k == 0 || xs == null ? null : new Cons<>(xs.head(), take(xs.tail(), k - 1));
  }

  static <T> Cons<T> drop(Cons<T> xs, int k) {
    for (; xs != null && k > 0; k--) xs = xs.tail();
    return xs;
  }

  static <A, B> Cons<Pair<A, B>> zip(Cons<A> xs, Cons<B> ys) {
    if (xs == null || ys == null) return null;
    return new Cons<>(new Pair<>(xs.head(), ys.head()), zip(xs.tail(), ys.tail()));
  }

  static <T> Cons<Cons<T>> windows(Cons<T> xs, int k) {
    Cons<T> window = take(xs, k);
    return length(window) < k ? null : new Cons<>(window, windows(drop(xs, 1), k));
  }

  static double mean(Cons<Double> xs) {
    return fold(xs, 0.0, Double::sum) / length(xs);
  }

  static Cons<Double> averages(Cons<Double> xs, int k) {
    return map(windows(xs, k), Prices::mean);
  }

  static Cons<Double> series(int id) {
    return map(range(0, 250), day -> 100.0 + (day * day + id % 1000 * day + id) % 89 / 4.0);
  }

  static int crossings(Cons<Double> prices) {
    Cons<Double> gaps =
        map(zip(drop(averages(prices, 3), 7), averages(prices, 10)), p -> p.first() - p.second());
    return length(filter(zip(gaps, drop(gaps, 1)), p -> p.first() < 0.0 && p.second() >= 0.0));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    int total = 0;
    for (int id = 0; id < n; id++) total += crossings(series(id));
    System.out.println(total);
  }
}
