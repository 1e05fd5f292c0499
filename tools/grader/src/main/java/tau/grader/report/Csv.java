package tau.grader.report;

import static tau.grader.report.ReportCard.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import tau.util.Lists;

/** Tables for a spreadsheet (RFC 4180). */
public final class Csv {
  /** A spreadsheet would work out a cell that starts so, even in quotes. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\t\r]");

  private static final Pattern NUMBER_OR_DASH = Pattern.compile("-[\\d.]*");

  private record Column(String heading, Function<Standing, String> cell) {}

  private Csv() {}

  /** A row for each student. Where there is no mark the cells are empty, and never zero. */
  public static String ofMarks(List<Standing> rows) {
    List<Column> columns = new ArrayList<>();
    columns.add(new Column("student", row -> row.card().student()));
    columns.add(marks("score", ReportCard::score));
    columns.add(marks("points", ReportCard::points));
    List<SuiteResult> suites = rows.get(0).card().suites();
    for (int i = 0; i < suites.size(); i++) {
      int index = i;
      if (!suites.get(i).earlier()) {
        columns.add(tests(suites.get(i).name(), card -> card.suites().get(index).score()));
      }
    }
    if (Lists.any(suites, SuiteResult::earlier)) {
      columns.add(tests("earlier labs", card -> -card.deduction()));
    }
    if (Lists.any(rows, row -> !row.card().adjustments().isEmpty())) {
      columns.add(marks("adjustment", card -> card.score() - card.tested()));
    }
    columns.add(new Column("note", Standing::note));
    List<List<String>> table = new ArrayList<>();
    table.add(Lists.map(columns, Column::heading));
    rows.forEach(row -> table.add(Lists.map(columns, column -> column.cell().apply(row))));
    return of(table);
  }

  private static Column marks(String heading, ToDoubleFunction<ReportCard> value) {
    return new Column(
        heading, row -> row.card().hasMark() ? figure(value.applyAsDouble(row.card())) : "");
  }

  private static Column tests(String heading, ToDoubleFunction<ReportCard> value) {
    return new Column(
        heading,
        row -> row.card().problem().isEmpty() ? figure(value.applyAsDouble(row.card())) : "");
  }

  public static String of(List<List<String>> table) {
    return Lists.join("", table, row -> Lists.join(",", row, Csv::cell) + "\r\n");
  }

  /** Some spreadsheets split a row at semicolons or tabs, so a cell with one is quoted too. */
  private static String cell(String words) {
    boolean formula =
        FORMULA.matcher(words).lookingAt() && !NUMBER_OR_DASH.matcher(words).matches();
    String inert = formula ? "'" + words : words;
    boolean plain = inert.chars().noneMatch(c -> ",;\"\t\r\n".indexOf(c) >= 0);
    return plain ? inert : '"' + inert.replace("\"", "\"\"") + '"';
  }
}
