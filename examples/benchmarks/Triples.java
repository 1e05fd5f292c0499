import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The twin of triples.tau. */
public class Triples {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Triple(int a, int b, int c) {
    boolean isRight() {
      return a * a + b * b == c * c;
    }

    boolean isPrimitive() {
      return gcd(a, b) == 1;
    }

    int perimeter() {
      return a + b + c;
    }
  }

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

  static <T> Cons<T> append(Cons<T> xs, Cons<T> ys) {
    return xs == null ? ys : new Cons<>(xs.head(), append(xs.tail(), ys));
  }

  static <T, R> Cons<R> flatMap(Cons<T> xs, Function<T, Cons<R>> f) {
    return xs == null ? null : append(f.apply(xs.head()), flatMap(xs.tail(), f));
  }

  static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  static Cons<Triple> triples(int n) {
    return flatMap(
        range(1, n + 1),
        c ->
            flatMap(
                range(1, c),
                b -> filter(map(range(1, b), a -> new Triple(a, b, c)), Triple::isRight)));
  }

  public static void main(String[] args) {
    Cons<Triple> primitive = filter(triples(Integer.parseInt(args[0])), Triple::isPrimitive);
    System.out.println(length(primitive));
    int sum = fold(map(primitive, Triple::perimeter), 0, Integer::sum);
    System.out.println(sum);
  }
}
