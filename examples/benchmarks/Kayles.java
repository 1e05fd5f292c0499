import java.util.function.Function;

/** The twin of kayles.tau. */
public class Kayles {
  /** An immutable list; null is the empty one. */
  record Cons<T>(T head, Cons<T> tail) {}

  record Outcome(boolean wins, int seen) {}

  static <T, R> Cons<R> map(Cons<T> xs, Function<T, R> f) {
    return xs == null ? null : new Cons<>(f.apply(xs.head()), map(xs.tail(), f));
  }

  static <T> Cons<T> append(Cons<T> xs, Cons<T> ys) {
    return xs == null ? ys : new Cons<>(xs.head(), append(xs.tail(), ys));
  }

  static Cons<Cons<Integer>> moves(Cons<Integer> position) {
    if (position == null) return null;
    Integer row = position.head();
    Cons<Integer> rows = position.tail();
    return append(
        splits(row - 1, 0, rows),
        append(splits(row - 2, 0, rows), map(moves(rows), p -> new Cons<>(row, p))));
  }

  static Cons<Cons<Integer>> splits(int pins, int left, Cons<Integer> rows) {
    return 2 * left > pins
        ? null
        : new Cons<>(add(left, add(pins - left, rows)), splits(pins, left + 1, rows));
  }

  static Cons<Integer> add(int row, Cons<Integer> rows) {
    return row == 0 ? rows : new Cons<>(row, rows);
  }

  static Outcome mine(Cons<Integer> position) {
    int seen = 1;
    for (var ps = moves(position); ps != null; ps = ps.tail()) {
      Outcome outcome = theirs(ps.head());
      seen += outcome.seen();
      if (outcome.wins()) return new Outcome(true, seen);
    }
    return new Outcome(false, seen);
  }

  static Outcome theirs(Cons<Integer> position) {
    int seen = 1;
    for (var ps = moves(position); ps != null; ps = ps.tail()) {
      Outcome outcome = mine(ps.head());
      seen += outcome.seen();
      if (!outcome.wins()) return new Outcome(false, seen);
    }
    return new Outcome(true, seen);
  }

  public static void main(String[] args) {
    Outcome outcome = mine(new Cons<>(Integer.parseInt(args[0]), null));
    System.out.println("(" + outcome.wins() + ", " + outcome.seen() + ")");
  }
}
