package tau.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One alternative of Tau.cup, by the names that CUP's tables leave out.
 *
 * @param label its label in Tau.cf, or "" for a rule of a list
 */
record Rule(String label, String left, List<String> right) {
  static final String GRAMMAR = "parser/Tau.cup";

  private static final Pattern ACTION = Pattern.compile("(?s)\\{:.*?:}|//[^\n]*|%prec \\w+");
  private static final Pattern DEFINITION = Pattern.compile("(\\w+)\\s*::=([^;]*);");
  private static final Pattern SYMBOL = Pattern.compile("(\\w+)(:\\w+)?");

  /** Every rule, at the number that CUP gives it: CUP's own start rule, then those of the file. */
  static List<Rule> all(String cup) {
    List<Rule> rules = new ArrayList<>(List.of(new Rule("", "start", List.of("program", "EOF"))));
    String grammar = ACTION.matcher(cup).replaceAll("");
    for (MatchResult definition : DEFINITION.matcher(grammar).results().toList()) {
      for (String alternative : definition.group(2).split("\\|", -1)) {
        List<String> words =
            SYMBOL.matcher(alternative).results().map(word -> word.group(1)).toList();
        boolean labelled = alternative.contains("/*");
        List<String> right = words.subList(labelled ? 1 : 0, words.size());
        rules.add(new Rule(labelled ? words.get(0) : "", definition.group(1), right));
      }
    }
    return rules;
  }
}
