package tau.source;

import java.util.List;

/** The bits of English that messages share. */
public final class Wording {
  private Wording() {}

  /** "0 values", "1 value", "2 values". */
  public static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** As {@link #count}, but "no values". */
  public static String countOrNo(int number, String noun) {
    return number == 0 ? "no " + noun + "s" : count(number, noun);
  }

  /** "a, b and c", if the conjunction is "and". */
  public static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }
}
