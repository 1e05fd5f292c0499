import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The twin of streams.tau. */
public class Streams {
  record Stream<T>(T head, Supplier<Stream<T>> rest) {
    Stream<T> tail() {
      return rest.get();
    }
  }

  static <T> Stream<T> iterate(T x, UnaryOperator<T> f) {
    return new Stream<>(x, () -> iterate(f.apply(x), f));
  }

  static <T, R> Stream<R> map(Stream<T> s, Function<T, R> f) {
    return new Stream<>(f.apply(s.head()), () -> map(s.tail(), f));
  }

  static <T> Stream<T> filter(Stream<T> s, Predicate<T> keep) {
    while (!keep.test(s.head())) s = s.tail();
    Stream<T> found = s;
    return new Stream<>(found.head(), () -> filter(found.tail(), keep));
  }

  static <T, A> Stream<A> scan(Stream<T> s, A acc, BiFunction<A, T, A> f) {
    A next = f.apply(acc, s.head());
    return new Stream<>(next, () -> scan(s.tail(), next, f));
  }

  static <T> T nth(Stream<T> s, int k) {
    for (; k > 0; k--) s = s.tail();
    return s.head();
  }

  static double limit(Stream<Double> s, double tolerance) {
    while (true) {
      Stream<Double> later = s.tail();
      if (Math.abs(s.head() - later.head()) <= tolerance) return later.head();
      s = later;
    }
  }

  static double root(double a) {
    return limit(iterate(a, x -> (x + a / x) / 2.0), 1e-9);
  }

  static String fixed(double x, int digits) {
    return new BigDecimal(x).setScale(digits, RoundingMode.HALF_EVEN).toPlainString();
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Stream<Integer> numbers = filter(iterate(1, k -> k + 1), k -> k % 3 != 0);
    Stream<Double> roots = map(numbers, k -> root(k));
    System.out.println(fixed(nth(scan(roots, 0.0, Double::sum), n), 4));
  }
}
