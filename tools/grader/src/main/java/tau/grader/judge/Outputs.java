package tau.grader.judge;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares what a program printed with what it should have. */
final class Outputs {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?([eE][-+]?\\d++)?");
  private static final Pattern WHOLE = Pattern.compile("-?\\d+");

  private Outputs() {}

  /** The index of the first line that differs, or -1. */
  static int firstDifference(List<String> wanted, List<String> printed, double tolerance) {
    int same = 0;
    while (same < wanted.size()
        && same < printed.size()
        && agree(wanted.get(same), printed.get(same), tolerance)) {
      same++;
    }
    return same == wanted.size() && same == printed.size() ? -1 : same;
  }

  private static boolean agree(String wanted, String printed, double tolerance) {
    if (wanted.equals(printed)) {
      return true;
    }
    if (tolerance == 0 || !withoutNumbers(wanted).equals(withoutNumbers(printed))) {
      return false;
    }
    List<String> targets = numbers(wanted);
    List<String> found = numbers(printed);
    for (int i = 0; i < targets.size(); i++) {
      if (!isNear(targets.get(i), found.get(i), tolerance)) {
        return false;
      }
    }
    return true;
  }

  /** A whole number must be exact. Above 1, the tolerance is relative. */
  private static boolean isNear(String target, String found, double tolerance) {
    if (target.equals(found) || WHOLE.matcher(target).matches()) {
      return target.equals(found);
    }
    double value = Double.parseDouble(target);
    return Math.abs(Double.parseDouble(found) - value) <= tolerance * Math.max(1, Math.abs(value));
  }

  private static List<String> withoutNumbers(String line) {
    return List.of(NUMBER.split(line, -1));
  }

  private static List<String> numbers(String line) {
    return NUMBER.matcher(line).results().map(MatchResult::group).toList();
  }
}
