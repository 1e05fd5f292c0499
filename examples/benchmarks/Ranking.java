import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The twin of ranking.tau. */
public class Ranking {
  record Entry(int score, String name) {}

  public static void main(String[] args) {
    int hash = 0;
    for (int r = 0; r < Integer.parseInt(args[0]); r++) {
      int round = r;
      List<Entry> entries =
          IntStream.range(0, 5000)
              .mapToObj(i -> new Entry((i * 7919 + round) % 1009, "p" + i % 97))
              .sorted(Comparator.comparingInt(Entry::score).thenComparing(Entry::name))
              .toList();
      for (Entry entry : entries) {
        hash = hash * 31 + entry.score() + entry.name().length();
      }
    }
    System.out.println(hash);
  }
}
