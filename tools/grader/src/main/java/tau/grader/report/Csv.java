package tau.grader.report;

import static tau.grader.report.ReportCard.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** A class's marks as a table for a spreadsheet (RFC 4180): a row for each student. */
public final class Csv {
  /** A spreadsheet would work out a cell that starts so, even in quotes. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\t\r]");

  private final StringBuilder text = new StringBuilder();
  private final int suites;

  public Csv(List<String> suites) {
    this.suites = suites.size();
    row("student", List.of("score", "points"), suites.stream().map(Csv::cell).toList(), "note");
  }

  public void add(ReportCard card) {
    List<String> scores = card.suites().stream().map(suite -> figure(suite.score())).toList();
    row(card.student(), List.of(figure(card.score()), figure(card.points())), scores, card.note());
  }

  /** Leaves the cells empty, since a zero would be taken for a mark. */
  public void addUnmarked(String student) {
    row(student, List.of("", ""), Collections.nCopies(suites, ""), "not graded yet");
  }

  private void row(String student, List<String> totals, List<String> bySuite, String note) {
    List<String> cells = new ArrayList<>(List.of(cell(student)));
    cells.addAll(totals);
    cells.addAll(bySuite);
    cells.add(cell(note));
    text.append(String.join(",", cells)).append("\r\n");
  }

  private static String cell(String words) {
    String inert = FORMULA.matcher(words).lookingAt() ? "'" + words : words;
    boolean plain = inert.chars().noneMatch(c -> ",;\"\t\r\n".indexOf(c) >= 0);
    return plain ? inert : '"' + inert.replace("\"", "\"\"") + '"';
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
