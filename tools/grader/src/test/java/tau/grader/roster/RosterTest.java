package tau.grader.roster;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.Rule;
import org.junit.Test;
import org.junit.function.ThrowingRunnable;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Verdict;
import tau.grader.report.Csv;
import tau.grader.report.ReportCard;
import tau.grader.report.SuiteResult;
import tau.grader.submission.Downloads;
import tau.grader.submission.Packing;
import tau.source.Diagnostic;
import tau.source.Rejection;

/** Each site's export, the file that it imports, and an instructor's adjustments. */
public class RosterTest {
  private static final String CANVAS =
      """
      \uFEFFStudent,ID,SIS User ID,SIS Login ID,Section,Lab 2 (71),Lab 3 (72),Current Score
      ,,,,,Manual Posting,,
          Points Possible,,,,,10.00,50.00,(read only)
      "01, Student",101,s1,student-01@example.edu,A,9.00,,90
      "02, Student",102.0,s2,student-02@example.edu,A,8.00,,80
      "03, Student",103,s3,student-03@example.edu,B,7.00,,70
      "Student, Test",999,,0a1b,A,,,
      """;

  /** Worth 7.5 of 10. */
  private static final ReportCard MARKED =
      new ReportCard(
          "",
          "",
          "",
          List.of(
              new SuiteResult(
                  "s",
                  false,
                  10,
                  false,
                  List.of(new Verdict("t", Verdict.Kind.RAN, 0.75, "", "", "")))));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path file(String text) throws IOException {
    return Files.writeString(folder.newFile().toPath(), text);
  }

  private Roster roster(String text, String column, String... entries) throws IOException {
    Path download = folder.newFolder().toPath().resolve("lab-submissions");
    for (String entry : entries) {
      Packing.files(download, entry, "");
    }
    return Roster.read(
        file(text),
        column,
        Optional.of(Instant.parse("2027-03-01T23:00:00Z")),
        Downloads.in(download, List.of()).submissions());
  }

  private static String upload(Roster roster, Map<String, ReportCard> cards) {
    return Csv.of(roster.upload(cards)).replace("\r", "");
  }

  private static String complaint(ThrowingRunnable reading) {
    Diagnostic error = assertThrows(Rejection.class, reading).diagnostics().get(0);
    return error.span().line() + ": " + error.message();
  }

  @Test
  public void canvasGetsOnlyTheMarksThatThereAreAtItsOwnScale() throws IOException {
    Roster roster =
        roster(CANVAS, "lab 3", "a_101_1_x.zip", "b_102_2_x.zip", "03student_555_3_x.zip");
    assertEquals(List.of("03, Student"), roster.absent());
    assertEquals(
        Optional.of("it matches no one student on the roster"), roster.obstacle("03student_555"));
    assertEquals(
        """
        Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (72)
        Points Possible,,,,,50.00
        "01, Student",101,s1,student-01@example.edu,A,37.5
        """,
        upload(roster, Map.of("a_101", MARKED, "b_102", MARKED.withProblem("no build"))));
    assertTrue(
        complaint(() -> roster(CANVAS, "", "a")).endsWith("which assignment takes the marks?"));
  }

  @Test
  public void anExcusedStudentStaysExcused() throws IOException {
    String sheet =
        """
        Student,ID,SIS User ID,SIS Login ID,Section,Lab 3 (72)
        "01, Student",101,s1,student-01,A,EX
        "02, Student",102,s2,student-02,A,
        """;
    List<List<String>> table =
        roster(sheet, "", "a_101_1_x.zip", "b_102_2_x.zip")
            .upload(Map.of("a_101", MARKED, "b_102", MARKED));
    assertEquals(List.of("ID", "102"), table.stream().map(row -> row.get(1)).toList());
  }

  @Test
  public void aFolderIsMatchedByLoginButNeverTwice() throws IOException {
    Roster roster = roster(CANVAS, "Lab 3 (72)", "Student-01/x", "s2.zip", "student-02.zip");
    assertEquals(Optional.empty(), roster.obstacle("Student-01"));
    assertEquals(Optional.of("s2 and student-02 are one student's"), roster.obstacle("s2"));
    assertEquals(3, roster.upload(Map.of("Student-01", MARKED, "s2", MARKED)).size());
  }

  @Test
  public void moodlesWorksheetIsFilledForEachMemberOfAGroup() throws IOException {
    String sheet =
        """
        Identifier;"Full name";Status;Group;Grade;"Maximum Grade";"Last modified (grade)"
        "Participant 31";"Student 01";"Submitted for grading - 2 hours late";;;100,00;-
        "Participant 32";"Student 02";Submitted for grading;Team A;;100,00;-
        "Participant 33";"Student 03";Submitted for grading;Team A;;100,00;-
        "Participant 34";"Student 04";No submission;;;100,00;-
        """;
    Roster roster =
        roster(
            sheet,
            "",
            "Student 01_31_assignsubmission_file/x",
            "Team A_34_assignsubmission_file/x");
    assertEquals(List.of("Student 04"), roster.absent());
    assertTrue(roster.isLate("Student 01_31"));
    assertFalse(roster.isLate("Team A_34"));
    assertEquals(
        """
        Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
        Participant 32,Student 02,Submitted for grading,Team A,75,"100,00",-
        Participant 33,Student 03,Submitted for grading,Team A,75,"100,00",-
        """,
        upload(roster, Map.of("Team A_34", MARKED)));
  }

  @Test
  public void moodlesGradebookIsMatchedByName() throws IOException {
    String export =
        """
        "First name","Last name","Email address","Assignment: Lab 3 (Real)","Course total (Real)"
        Student,01,s1@example.edu,-,-
        """;
    assertEquals(
        "First name,Last name,Email address,Assignment: Lab 3 (Real)\nStudent,01,s1@example.edu,7.5\n",
        upload(
            roster(export, "", "Student 01_31_assignsubmission_file/x"),
            Map.of("Student 01_31", MARKED)));
  }

  @Test
  public void githubClassroomTellsWhoWasLate() throws IOException {
    String export =
        """
        github_username,roster_identifier,student_repository_name,submission_timestamp
        student-01,s1,lab-student-01,2027-03-01 23:00:01 UTC
        student-02,s2,lab-student-02,2027-03-01 23:00:00 UTC
        student-03,s3,lab-student-03,
        """;
    Roster roster = roster(export, "", "lab-student-01/x", "lab-student-02/x");
    assertTrue(roster.isLate("student-01"));
    assertFalse(roster.isLate("student-02"));
    assertEquals(List.of("student-03"), roster.absent());
  }

  private double adjusted(String rows) throws IOException {
    Adjustments all = Adjustments.read(file("student,set,add,reason\r\n" + rows), List.of("ab"));
    return MARKED.valued("ab", suite -> suite, all.of("ab")).score();
  }

  @Test
  public void aMarkIsSetBeforeAnythingIsAdded() throws IOException {
    assertEquals(6.75, adjusted("ab,,-10%,late"), 0);
    assertEquals(6.5, adjusted("ab,,\"1,5\",\n\n,,,\nab,5,,read by hand"), 0);
    assertEquals(0, adjusted("ab,,\u221220,"), 0);
  }

  @Test
  public void aMistakenAdjustmentIsRefusedAtItsLine() {
    assertTrue(complaint(() -> adjusted("ab,1,,\nac,1,,")).startsWith("3: there is no student ac"));
    assertEquals(
        "2: expected a number such as 7.5, not \"ten\"", complaint(() -> adjusted("ab,ten,,")));
    assertTrue(complaint(() -> adjusted("ab,,1,5,why")).startsWith("2: this row has more cells"));
  }
}
