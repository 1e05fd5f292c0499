package tau.source;

import java.util.Locale;
import java.util.Optional;

/** Finds the word that a misspelt one was meant to be. */
public final class Spelling {
  private static final int MAX_WORD = 100;

  private Spelling() {}

  /** Words to end a message with, if some candidate is near enough. */
  public static String suggestion(String word, Iterable<String> candidates) {
    return closest(word, candidates).map(near -> "; did you mean " + near + "?").orElse("");
  }

  /** The nearest candidate, if it is near enough to suggest; of equals, the first. */
  public static Optional<String> closest(String word, Iterable<String> candidates) {
    String best = null;
    int bestCost = Math.min(3, word.length() / 3) + 1;
    for (String candidate : candidates) {
      boolean comparable =
          word.length() <= MAX_WORD && Math.abs(word.length() - candidate.length()) <= 3;
      if (comparable && !candidate.equals(word)) {
        int cost = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
        if (cost < bestCost) {
          best = candidate;
          bestCost = cost;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** The fewest insertions, deletions, replacements and swaps that turn one word into the other. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
