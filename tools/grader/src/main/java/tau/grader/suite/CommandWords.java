package tau.grader.suite;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Splits a command line into words without a shell. Quotes of either kind keep spaces in a word; a
 * backslash is an ordinary character, as Windows paths need.
 */
public final class CommandWords {
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|[^\\h\\v])++");
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./:=+,@%-]+");

  private CommandWords() {}

  public static List<String> split(String line) {
    return WORD.matcher(line).results().map(MatchResult::group).map(CommandWords::unquote).toList();
  }

  /** A line for a person to read, or to paste into a shell. */
  public static String join(List<String> words) {
    return words.stream().map(CommandWords::quote).collect(Collectors.joining(" "));
  }

  private static String unquote(String word) {
    return QUOTED.matcher(word).replaceAll("$1$2");
  }

  private static String quote(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    boolean expands = word.chars().anyMatch(c -> "\"$`!".indexOf(c) >= 0);
    return expands ? "'" + word.replace("'", "'\"'\"'") + "'" : '"' + word + '"';
  }
}
