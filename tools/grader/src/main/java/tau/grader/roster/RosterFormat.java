package tau.grader.roster;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tau.grader.roster.CsvSheet.Line;

/** The exports that can serve as a roster, each known by its headings. */
enum RosterFormat {
  /** Grades, Export. An assignment's heading ends in its number. */
  CANVAS("ID,Section", ".* \\(\\d+\\)"),
  /** An assignment's offline grading worksheet. */
  MOODLE_WORKSHEET("Identifier,Grade,Maximum Grade", "Grade"),
  /** Grades, Export, Plain text file. */
  MOODLE_GRADEBOOK("First name,Email address", "(?!Course total).* \\(Real\\)"),
  /**
   * Either its roster or an assignment's grades. It imports neither, so the mark gets a new column.
   */
  GITHUB_CLASSROOM("github_username", ""),
  PLAIN("student", "");

  private final String headings;
  private final String markHeading;

  RosterFormat(String headings, String markHeading) {
    this.headings = headings;
    this.markHeading = markHeading;
  }

  static Optional<RosterFormat> of(Line header) {
    return Stream.of(values())
        .filter(format -> Stream.of(format.headings.split(",")).allMatch(header::has))
        .findFirst();
  }

  /** The headings of the columns that take marks. */
  List<String> markHeadings(Line header) {
    return header.cells().stream().filter(h -> !h.isEmpty() && h.matches(markHeading)).toList();
  }

  boolean takesMarks() {
    return !markHeading.isEmpty();
  }

  /** The columns that say who a student is, in the order in which an import needs them. */
  List<Integer> keptColumns(Line header) {
    String names =
        switch (this) {
          case CANVAS ->
              "Student,LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section";
          case MOODLE_GRADEBOOK -> "First name,Last name,Surname,Username,ID number,Email address";
          case MOODLE_WORKSHEET, GITHUB_CLASSROOM, PLAIN -> "";
        };
    return names.isEmpty()
        ? IntStream.range(0, header.cells().size()).boxed().toList()
        : Stream.of(names.split(",")).filter(header::has).map(header::indexOf).toList();
  }
}
