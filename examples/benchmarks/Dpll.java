import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The twin of dpll.tau. */
public class Dpll {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  static <T> Cons<T> reverse(Cons<T> xs) {
    Cons<T> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(xs.head(), result);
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

  static <T> Cons<T> filter(Cons<T> xs, Predicate<T> keep) {
    Cons<T> kept = null;
    for (; xs != null; xs = xs.tail()) {
      if (keep.test(xs.head())) {
        kept = new Cons<>(xs.head(), kept);
      }
    }
    return reverse(kept);
  }

  static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
    Cons<R> result = null;
    for (; xs != null; xs = xs.tail()) {
      result = new Cons<>(f.apply(xs.head()), result);
    }
    return reverse(result);
  }

  static <T> boolean any(Cons<T> xs, Predicate<T> test) {
    for (; xs != null; xs = xs.tail()) {
      if (test.test(xs.head())) {
        return true;
      }
    }
    return false;
  }

  static <T> boolean contains(Cons<T> xs, T x) {
    for (; xs != null; xs = xs.tail()) {
      if (xs.head().equals(x)) {
        return true;
      }
    }
    return false;
  }

  static <T> Optional<T> find(Cons<T> xs, Predicate<T> test) {
    for (; xs != null; xs = xs.tail()) {
      if (test.test(xs.head())) {
        return Optional.of(xs.head());
      }
    }
    return Optional.empty();
  }

  static final int VARIABLES = 24;
  static final int CLAUSES = 104;

  static long seed = 7;

  static int random(int bound) {
    seed = seed * 48271 % 2147483647;
    return (int) (seed % bound);
  }

  static int literal() {
    int v = 1 + random(VARIABLES);
    return random(2) == 0 ? v : -v;
  }

  static Cons<Cons<Integer>> formula() {
    Cons<Cons<Integer>> clauses = null;
    for (int i = 0; i < CLAUSES; i++) {
      Cons<Integer> clause =
          new Cons<>(literal(), new Cons<>(literal(), new Cons<>(literal(), null)));
      clauses = new Cons<>(clause, clauses);
    }
    return reverse(clauses);
  }

  static Cons<Cons<Integer>> assume(Cons<Cons<Integer>> clauses, int lit) {
    return map(filter(clauses, c -> !contains(c, lit)), c -> filter(c, l -> l != -lit));
  }

  static Optional<Cons<Integer>> solve(Cons<Cons<Integer>> clauses, Cons<Integer> chosen) {
    if (clauses == null) {
      return Optional.of(chosen);
    }
    if (any(clauses, c -> c == null)) {
      return Optional.empty();
    }
    Optional<Cons<Integer>> single = find(clauses, c -> length(c) == 1);
    if (single.isPresent()) {
      int unit = single.get().head();
      return solve(assume(clauses, unit), new Cons<>(unit, chosen));
    }
    int lit = clauses.head().head();
    Optional<Cons<Integer>> found = solve(assume(clauses, lit), new Cons<>(lit, chosen));
    return found.isPresent() ? found : solve(assume(clauses, -lit), new Cons<>(-lit, chosen));
  }

  public static void main(String[] args) {
    int formulas = Integer.parseInt(args[0]);
    int satisfied = 0;
    int assigned = 0;
    for (int i = 0; i < formulas; i++) {
      Optional<Cons<Integer>> model = solve(formula(), null);
      if (model.isPresent()) {
        satisfied++;
        assigned += length(model.get());
      }
    }
    System.out.println(satisfied + " satisfiable, " + assigned + " assignments");
  }
}
