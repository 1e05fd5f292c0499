import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The twin of hull.tau. */
public class Hull {
  // The empty list is null.
  record Cons<T>(T head, Cons<T> tail) {}

  record Edge(Point from, Point to) {}

  record Point(int x, int y) implements Comparable<Point> {
    @Override
    public int compareTo(Point other) {
      return x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
    }
  }

  static Cons<Integer> range(int from, int to) {
    Cons<Integer> result = null;
    for (int i = to - 1; i >= from; i--) {
      result = new Cons<>(i, result);
    }
    return result;
  }

  static <T, R> R fold(Cons<T> xs, R total, BiFunction<R, T, R> f) {
    for (; xs != null; xs = xs.tail()) {
      total = f.apply(total, xs.head());
    }
    return total;
  }

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
    }
    return result;
  }

  static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
    Cons<R> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(f.apply(xs.head()), result);
    }
    return reverse(result);
  }

  static <T> Cons<T> filter(Cons<T> xs, Predicate<T> keep) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      if (keep.test(xs.head())) {
        result = new Cons<>(xs.head(), result);
      }
    }
    return reverse(result);
  }

  static <A, B, R> Cons<R> zip(Cons<A> xs, Cons<B> ys, BiFunction<A, B, R> pair) {
    if (xs == null || ys == null) {
      return null;
    }
    return new Cons<>(pair.apply(xs.head(), ys.head()), zip(xs.tail(), ys.tail(), pair));
  }

  static <T> Cons<T> append(Cons<T> xs, Cons<T> ys) {
    return xs == null ? ys : new Cons<>(xs.head(), append(xs.tail(), ys));
  }

  static <T extends Comparable<T>> Cons<T> sort(Cons<T> xs) {
    List<T> items = new ArrayList<>();
    for (; xs != null; xs = xs.tail()) {
      items.add(xs.head());
    }
    Collections.sort(items);
    Cons<T> result = null;
    for (int i = items.size() - 1; i >= 0; i--) {
      result = new Cons<>(items.get(i), result);
    }
    return result;
  }

  static int length(Cons<?> xs) {
    int n = 0;
    for (; xs != null; xs = xs.tail()) {
      n++;
    }
    return n;
  }

  static int sum(Cons<Integer> xs) {
    return fold(xs, 0, Integer::sum);
  }

  static Cons<Point> cloud(int k) {
    Cons<Integer> xs = map(range(0, 1000), i -> (i * i * 31 + k * i + 7) % 401 - 200);
    Cons<Integer> ys = map(range(0, 1000), i -> (i * i * 17 + i * 29 + k * 13) % 397 - 198);
    return filter(zip(xs, ys, Point::new), p -> p.x() * p.x() + p.y() * p.y() <= 36100);
  }

  static int turn(Point a, Point b, Point c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }

  static Cons<Point> push(Cons<Point> chain, Point p) {
    while (chain != null
        && chain.tail() != null
        && turn(chain.tail().head(), chain.head(), p) <= 0) {
      chain = chain.tail();
    }
    return new Cons<>(p, chain);
  }

  static Cons<Point> half(Cons<Point> points) {
    Cons<Point> chain = fold(points, null, Hull::push);
    return chain == null ? null : reverse(chain.tail());
  }

  static Cons<Point> hull(Cons<Point> points) {
    Cons<Point> sorted = sort(points);
    return append(half(sorted), half(reverse(sorted)));
  }

  static int doubleArea(Cons<Point> ps) {
    if (ps == null) {
      return 0;
    }
    Cons<Edge> edges = zip(ps, append(ps.tail(), new Cons<>(ps.head(), null)), Edge::new);
    return sum(map(edges, e -> e.from().x() * e.to().y() - e.to().x() * e.from().y()));
  }

  public static void main(String[] args) {
    int n = Integer.parseInt(args[0]);
    Cons<Cons<Point>> hulls = map(range(0, n), k -> hull(cloud(k)));
    System.out.println("corners " + sum(map(hulls, Hull::length)));
    System.out.println("largest " + fold(map(hulls, Hull::doubleArea), 0, Math::max) / 2);
  }
}
