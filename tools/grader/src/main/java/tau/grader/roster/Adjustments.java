package tau.grader.roster;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tau.grader.report.Adjustment;
import tau.grader.report.Adjustment.Operation;
import tau.grader.roster.CsvSheet.Line;
import tau.source.Spelling;

/** The changes that an instructor makes by hand, from a table that grading never rewrites. */
public final class Adjustments {
  private static final String HEADER = "student,set,add,reason";

  private final Map<String, List<Adjustment>> byStudent = new HashMap<>();

  private Adjustments() {}

  /** Writes an empty table if there is none. A name that is not among the students is refused. */
  public static Adjustments read(Path file, List<String> students) throws IOException {
    if (Files.notExists(file)) {
      Files.writeString(file, HEADER + "\r\n");
    }
    Predicate<Line> isHeader = line -> line.has("student") && (line.has("set") || line.has("add"));
    CsvSheet sheet = CsvSheet.read(file, isHeader, "the header " + HEADER);
    Adjustments all = new Adjustments();
    for (Line row : sheet.rows()) {
      String student = student(sheet.cell(row, "student"), students, row);
      all.byStudent.computeIfAbsent(student, key -> new ArrayList<>()).addAll(changes(sheet, row));
    }
    return all;
  }

  /**
   * A name may have been copied from grades.csv, with the quote that keeps it from being a formula.
   */
  private static String student(String name, List<String> students, Line row) {
    return Stream.of(name, name.replaceFirst("^'", ""))
        .filter(students::contains)
        .findFirst()
        .orElseThrow(
            () -> row.error("there is no student " + name + Spelling.suggestion(name, students)));
  }

  private static List<Adjustment> changes(CsvSheet sheet, Line row) {
    // An unquoted comma, in a reason or in a number, would shift the cells that follow.
    if (row.cells().stream().skip(sheet.header().cells().size()).anyMatch(c -> !c.isEmpty())) {
      throw row.error("this row has more cells than the header; put a cell with a comma in quotes");
    }
    String set = sheet.cell(row, "set");
    String add = sheet.cell(row, "add");
    String reason = sheet.cell(row, "reason");
    List<Adjustment> changes = new ArrayList<>();
    if (!set.isEmpty()) {
      changes.add(new Adjustment(Operation.SET, row.number(set), add.isEmpty() ? reason : ""));
    }
    if (add.endsWith("%")) {
      changes.add(new Adjustment(Operation.ADD_PERCENT, row.number(add.replace("%", "")), reason));
    } else if (!add.isEmpty()) {
      changes.add(new Adjustment(Operation.ADD, row.number(add), reason));
    }
    if (changes.isEmpty()) {
      throw row.error("this row changes nothing: give a mark under set, or points under add");
    }
    return changes;
  }

  /** A mark is set before anything is added to it, whatever the order of the rows. */
  public List<Adjustment> of(String student) {
    return byStudent.getOrDefault(student, List.of()).stream()
        .sorted(Comparator.comparing(change -> change.operation() != Operation.SET))
        .toList();
  }
}
