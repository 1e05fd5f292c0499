package tau.grader.submission;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.submission.Submission.Upload;

/** One row for each student, by the names that each site gives its files. */
public class DownloadsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private List<String> rows(String name, String... files) throws IOException {
    Path download = folder.newFolder(name).toPath();
    for (String file : files) {
      Packing.files(download, file, "");
    }
    return Downloads.in(download, List.of(download.resolve("roster.csv"))).submissions().stream()
        .map(
            s ->
                s.student()
                    + (s.late() ? " late " : " ")
                    + s.uploads().stream().map(Upload::name).toList())
        .toList();
  }

  @Test
  public void canvas() throws IOException {
    assertEquals(
        List.of(
            "anon_a1B2c late [lab.zip]",
            "student01_101 [report.pdf, lab_3_1_a.zip]",
            "student02_102 late [lab.tar.gz]",
            "student02_103 [cup-11.jar, Main.java]",
            "student04_104 [entry.html]"),
        rows(
            "in",
            "LATE_anon_a1B2c_9_lab.zip",
            "student01_101_500_lab_3_1_a.zip",
            "student01_101_501_report.pdf",
            "student02_102_99_lab.tar.gz",
            "student02_LATE_102_502_lab.tar-1.gz",
            "student02_103_503_Main-2.java",
            "student02_103_504_cup-11.jar",
            "student04_104_text.html"));
  }

  @Test
  public void aLateArchiveReplacesEarlierLooseFiles() throws IOException {
    assertEquals(
        List.of("student01_101 late [final.zip]"),
        rows("in", "student01_101_500_compile", "student01_LATE_101_900_final.zip"));
  }

  @Test
  public void namesThatOnlyLookLikeCanvasAreNotMerged() throws IOException {
    assertEquals(2, rows("same number", "lab_3_2027_a.zip", "lab_3_2027_b.zip").size());
    assertEquals(2, rows("other names", "a_3_1_lab.zip", "b_3_2_lab.zip").size());
    assertEquals(3, rows("days", "hw_1_10_a.zip", "hw_1_11_b.zip", "hw_2_10_c.zip").size());
    assertEquals(3, rows("one id", "hw_3_71_a.zip", "hw_3_72_b.zip", "hw_3_73_c.zip").size());
  }

  @Test
  public void moodle() throws IOException {
    assertEquals(
        List.of("Student 01_31 [upload, upload]", "Student 02_32 [lab.zip, report.pdf]"),
        rows(
            "in",
            "Student 01_31_assignsubmission_file_/lab.zip",
            "Student 01_31_assignsubmission_onlinetext/onlinetext.html",
            "Student 02_32_assignsubmission_file_lab.zip",
            "Student 02_32_assignsubmission_file_report.pdf"));
  }

  @Test
  public void githubClassroom() throws IOException {
    assertEquals(
        List.of("student-01 [lab-3-student-01]"),
        rows("lab-3-submissions", "lab-3-student-01/compile"));
  }

  @Test
  public void everyEntryButLitterAndTheRosterIsSomeonesRow() throws IOException {
    assertEquals(
        List.of("a [a]", "a.zip [a.zip]", "b [b.tar.gz]", "c.pdf [c.pdf]"),
        rows("in", "a/x", "a.zip", "b.tar.gz", "c.pdf", ".DS_Store", "__MACOSX/x", "roster.csv"));
  }
}
