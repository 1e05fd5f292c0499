package tau.grader.roster;

import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tau.grader.roster.CsvSheet.Line;
import tau.grader.submission.Submission;
import tau.grader.submission.Submission.Site;
import tau.util.Lists;

/** A student on the roster. */
record Member(RosterFormat format, CsvSheet sheet, Line row) {
  /** The columns by which a file might be named after its student, the best for a label first. */
  private static final List<String> NAMES =
      List.of(
          "Student",
          "Full name",
          "github_username",
          "Identifier",
          "roster_identifier",
          "name",
          "Email address",
          "Username",
          "ID number",
          "SIS Login ID",
          "SIS User ID");

  private static final List<String> GROUPS =
      List.of("Group", "group_name", "student_repository_name");

  private String cell(String heading) {
    return sheet.cell(row, heading);
  }

  private List<String> names() {
    String first = cell("First name") + cell("FirstName");
    String last = cell("Last name") + cell("Surname") + cell("LastName");
    List<String> names = Lists.map(NAMES, this::cell);
    names.add(0, (first + " " + last).strip());
    names.add(cell("Email address").replaceFirst("@.*", ""));
    names.add(cell("SIS Login ID").replaceFirst("@.*", ""));
    return Lists.filter(names, name -> !name.isEmpty());
  }

  String label() {
    return names().stream().findFirst().orElse("line " + row.place().line());
  }

  /** Canvas lists its points, its posting policy and the teacher's test account as students. */
  boolean isStudent() {
    return format != RosterFormat.CANVAS
        || (!cell("ID").isEmpty() && !List.of("Student, Test", "Test Student").contains(label()));
  }

  /** Whether the download and the roster are from one site, and so share their numbers. */
  boolean isNumberedLike(Submission work) {
    return format == RosterFormat.CANVAS
        ? work.site() == Site.CANVAS
        : format == RosterFormat.MOODLE_WORKSHEET && work.site() == Site.MOODLE;
  }

  boolean hasNumberOf(Submission work) {
    String id = format == RosterFormat.CANVAS ? cell("ID") : cell("Identifier");
    return id.replaceAll("\\.0+$|\\D", "").equals(work.id());
  }

  boolean hasNameOf(Submission work) {
    return names().stream().map(Member::bare).anyMatch(bare(work.name())::equals);
  }

  boolean isInGroupOf(Submission work) {
    String folder = bare(String.valueOf(work.paths().get(0).getFileName()));
    return GROUPS.stream()
        .map(heading -> bare(cell(heading)))
        .anyMatch(
            name -> !name.isEmpty() && (name.equals(bare(work.name())) || name.equals(folder)));
  }

  /** Moodle's worksheet says so. GitHub Classroom gives the time, to set against {@code due}. */
  boolean isLate(Optional<Instant> due) {
    String sent = cell("submission_timestamp");
    if (due.isEmpty() || sent.isEmpty()) {
      return format == RosterFormat.MOODLE_WORKSHEET && cell("Status").matches(".*\\blate\\b.*");
    }
    return Roster.time(sent, row.place()).isAfter(due.get());
  }

  /**
   * Downloads drop the spaces, commas and capitals of a name, and some systems split its accents.
   */
  private static String bare(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
