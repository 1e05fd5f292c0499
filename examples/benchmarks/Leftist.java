import java.util.Optional;

/** The twin of leftist.tau. */
public class Leftist {
  /** A leftist heap; null is the empty one. */
  record Heap<T>(int rank, T top, Heap<T> left, Heap<T> right) {}

  record Pair<A, B>(A first, B second) {}

  record Event(int time, int id) implements Comparable<Event> {
    @Override
    public int compareTo(Event other) {
      return time != other.time ? Integer.compare(time, other.time) : Integer.compare(id, other.id);
    }
  }

  static int rank(Heap<?> h) {
    return h == null ? 0 : h.rank();
  }

  static <T> Heap<T> make(T x, Heap<T> a, Heap<T> b) {
    return rank(a) >= rank(b) ? new Heap<>(rank(b) + 1, x, a, b) : new Heap<>(rank(a) + 1, x, b, a);
  }

  static <T extends Comparable<T>> Heap<T> merge(Heap<T> g, Heap<T> h) {
    if (g == null) return h;
    if (h == null) return g;
    if (g.top().compareTo(h.top()) <= 0) return make(g.top(), g.left(), merge(g.right(), h));
    return make(h.top(), h.left(), merge(g, h.right()));
  }

  static <T extends Comparable<T>> Heap<T> insert(Heap<T> h, T x) {
    return merge(new Heap<>(1, x, null, null), h);
  }

  static <T extends Comparable<T>> Optional<Pair<T, Heap<T>>> pop(Heap<T> h) {
    return h == null
        ? Optional.empty()
        : Optional.of(new Pair<>(h.top(), merge(h.left(), h.right())));
  }

  static int delay(int time, int id) {
    return (time % 1009 * 31 + id * 17) % 997 + 1;
  }

  static int simulate(Heap<Event> events, int steps) {
    int check = 0;
    for (; steps > 0; steps--) {
      var popped = pop(events);
      if (popped.isEmpty()) break;
      Event e = popped.get().first();
      events = insert(popped.get().second(), new Event(e.time() + delay(e.time(), e.id()), e.id()));
      check = (check * 31 + e.time() + e.id()) % 1000003;
    }
    return check;
  }

  public static void main(String[] args) {
    Heap<Event> events = null;
    for (int id = 0; id < 2000; id++) events = insert(events, new Event(delay(0, id), id));
    System.out.println(simulate(events, Integer.parseInt(args[0])));
  }
}
