package tau.grader.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/**
 * The instructions that a test's runs execute in all.
 *
 * @param plain the count without optimisation, which earns nothing
 * @param target the count that earns the whole mark
 */
public record Budget(long plain, long target) {
  /** The file of a suite that has a line {@code NAME PLAIN TARGET} for each scored test. */
  public static final String TABLE = "instructions.tsv";

  private static final Pattern ROW = Pattern.compile("(.+?)\\h+(\\d{1,15})\\h+(\\d{1,15})\\h*");

  /** The share of the possible saving that was made. */
  public double credit(long executed) {
    return Math.max(0, Math.min(1, (plain - executed) / (double) (plain - target)));
  }

  static Map<String, Budget> tableIn(Path suite) {
    Map<String, Budget> budgets = new HashMap<>();
    if (!Files.exists(suite.resolve(TABLE))) {
      return budgets;
    }
    Source table = TestReader.text(suite.resolve(TABLE));
    for (int number = 1; number <= table.lineCount(); number++) {
      Span line = table.lineSpan(number);
      if (line.text().isBlank() || line.text().startsWith("#")) {
        continue;
      }
      Matcher row = ROW.matcher(line.text());
      if (!row.matches() || Long.parseLong(row.group(2)) <= Long.parseLong(row.group(3))) {
        throw Diagnostic.error(line, "expected a test's name, a count, and a smaller count")
            .rejection();
      }
      if (!Files.exists(suite.resolve(row.group(1) + ".tau"))) {
        throw Diagnostic.error(line, "there is no test " + row.group(1) + ".tau").rejection();
      }
      budgets.put(
          row.group(1), new Budget(Long.parseLong(row.group(2)), Long.parseLong(row.group(3))));
    }
    return budgets;
  }
}
