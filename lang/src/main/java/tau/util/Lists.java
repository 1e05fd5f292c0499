package tau.util;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The usual functions on lists. Unlike a stream, each is sure to go from left to right, so a pass
 * may report errors or bind names on the way. A list that is given back is a new, mutable one.
 */
public final class Lists {
  private Lists() {}

  public static <A, B> List<B> map(Collection<A> items, Function<? super A, ? extends B> function) {
    List<B> results = new ArrayList<>(items.size());
    for (A item : items) {
      results.add(function.apply(item));
    }
    return results;
  }

  public static <A, B> List<B> flatMap(
      Collection<A> items, Function<? super A, ? extends Collection<? extends B>> function) {
    List<B> results = new ArrayList<>();
    for (A item : items) {
      results.addAll(function.apply(item));
    }
    return results;
  }

  public static <T> List<T> filter(Collection<T> items, Predicate<? super T> test) {
    List<T> kept = new ArrayList<>(items);
    kept.removeIf(item -> !test.test(item));
    return kept;
  }

  /** The items of one class. */
  public static <T> List<T> only(Class<T> kind, Collection<?> items) {
    return map(filter(items, kind::isInstance), kind::cast);
  }

  /** The first item that passes the test. */
  public static <T> @Nullable T find(Iterable<T> items, Predicate<? super T> test) {
    for (T item : items) {
      if (test.test(item)) {
        return item;
      }
    }
    return null;
  }

  public static <T> boolean any(Iterable<T> items, Predicate<? super T> test) {
    for (T item : items) {
      if (test.test(item)) {
        return true;
      }
    }
    return false;
  }

  public static <T> boolean all(Iterable<T> items, Predicate<? super T> test) {
    return !any(items, item -> !test.test(item));
  }

  public static <T> List<T> concat(Collection<? extends T> first, Collection<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  public static <T> T last(List<T> items) {
    return items.get(items.size() - 1);
  }

  /** The text of each item, with a separator between. */
  public static <T> String join(String separator, Collection<T> items, Function<T, String> text) {
    return String.join(separator, map(items, text));
  }
}
