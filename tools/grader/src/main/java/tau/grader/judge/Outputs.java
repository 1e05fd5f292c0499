package tau.grader.judge;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tau.grader.suite.Protocol;

/**
 * The lines that a program should have printed, and those that it did.
 *
 * @param differing the index of the first line that differs, or -1
 */
record Outputs(List<String> wanted, List<String> printed, int differing) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d++(\\.\\d++)?([eE][-+]?\\d++)?");
  private static final Pattern WHOLE = Pattern.compile("-?\\d+");

  static Outputs compare(Protocol protocol, String expected, String actual) {
    List<String> wanted = protocol.lines(expected);
    List<String> printed = protocol.lines(actual);
    int same = 0;
    while (same < wanted.size()
        && same < printed.size()
        && agree(wanted.get(same), printed.get(same), protocol.tolerance())) {
      same++;
    }
    boolean equal = same == wanted.size() && same == printed.size();
    return new Outputs(wanted, printed, equal ? -1 : same);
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
    return IntStream.range(0, targets.size())
        .allMatch(i -> isNear(targets.get(i), found.get(i), tolerance));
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
