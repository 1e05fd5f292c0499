package tau.grader.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static tau.grader.judge.Samples.write;
import static tau.grader.submission.Packing.files;
import static tau.grader.submission.Packing.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Samples;
import tau.grader.process.Confinement;
import tau.grader.process.Executables;
import tau.grader.process.Folders;
import tau.grader.submission.Downloads;
import tau.grader.submission.Submission;

/** A small class, from its uploads to its marks. */
public class GradebookTest {
  private static final String COMPILE = "#!/bin/sh\ncat \"$1\"\n";
  private static final String MAKEFILE = "compile: source\n\tcp source compile\n";
  private static final String SETTINGS = "suite = open tests\nhidden = hidden\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path at(String name) {
    return folder.getRoot().toPath().resolve("my course").resolve(name);
  }

  private String read(String name) throws IOException {
    return Files.readString(at(name)).replace("\r\n", "\n");
  }

  @Before
  public void setTests() throws IOException {
    assumeFalse(Executables.WINDOWS);
    write(at("open tests/two.tau"), Samples.doubling(1));
    write(at("hidden/secret-right.tau"), Samples.doubling(4321));
    write(at("hidden/secret-wrong.tau"), Samples.doubling(4321) + "// expect: secret");
    write(at("lab.conf"), SETTINGS + "weight.hidden = 5\n");
  }

  private Gradebook open() throws IOException {
    List<Submission> all = Downloads.in(at("submissions"), List.of()).submissions();
    return new Gradebook(at("grades"), LabSettings.read(at("lab.conf")), all);
  }

  private List<String> due() throws IOException {
    return open().unmarked().stream().map(Submission::student).toList();
  }

  /** Gives the students who were graded. */
  private List<String> grade() throws IOException {
    List<String> due = due();
    Gradebook book = open();
    book.mark(book.unmarked(), Confinement.NONE, 2, card -> {});
    book.publish();
    return due;
  }

  @Test
  public void whatCannotBeGradedIsNeverAZero() throws IOException {
    files(at(""), "run time.jar", zip("Library.class", ""));
    write(at("lab.conf"), SETTINGS + "weight.hidden = 5\nclass-path = run time.jar");
    files(
        at("submissions"),
        "=sum, jr/Makefile",
        "all:\n\t@echo no such luck; false\n",
        "corrupt.zip",
        "not a zip",
        "essay.pdf",
        "",
        "lost/compile",
        "#!/bin/sh\necho cannot open $(grep -c iload $1) >&2; exit 127\n",
        "stale/Makefile",
        "build/built: compile\n\tfalse\n",
        "stale/compile",
        COMPILE,
        "stale/build/built",
        "",
        "zipped.zip",
        zip("p/Makefile", MAKEFILE, "p\\source", COMPILE, "__MACOSX/x", ""));
    grade();
    assertEquals(
        """
        student,score,points,open tests,hidden,note
        "'=sum, jr",,,,,needs a look: the build failed: `make` exited with status 2
        corrupt,,,,,"needs a look: corrupt.zip cannot be unpacked: \
        it is not a zip, tar, tar.gz, tar.bz2, tar.xz or 7z"
        essay.pdf,,,,,needs a look: there is no program ./compile
        lost,,,,,"needs a look: no valid program got through; \
        most often, the compiler crashed: cannot open 1"
        stale,,,,,needs a look: the build failed: `make` exited with status 2
        zipped,12.5,15,10,2.5,
        """,
        read("grades/grades.csv"));
    assertTrue(read("grades/students/=sum, jr/junit.xml").contains("no such luck"));
    assertFalse(read("grades/students/lost/results.json").contains("score"));
    for (Path file : Folders.contents(at("grades/students"))) {
      String text = file + Files.readString(at("grades/students").resolve(file), ISO_8859_1);
      assertFalse(text, text.contains("secret") || text.contains("4321"));
    }
    String feedback = read("grades/private/zipped/feedback.txt");
    String debug =
        "tau debug --class-path \"classes/1-run time.jar\" failures/hidden/secret-wrong/";
    assertTrue(feedback, feedback.contains(debug));
    assertTrue(Files.exists(at("grades/private/zipped/classes/1-run time.jar")));
    assertEquals(List.of("=sum, jr", "corrupt", "essay.pdf", "lost", "stale"), due());
  }

  @Test
  public void aZeroForOneOfSeveralProjectsNeedsALook() throws IOException {
    String wrong = "#!/bin/sh\nsed s/iadd/isub/\\;s/imul/isub/ \"$1\"\n";
    files(at("submissions"), "a/compile", wrong, "b/compile", wrong, "b/new/compile", COMPILE);
    grade();
    assertEquals(
        """
        student,score,points,open tests,hidden,note
        a,0,15,0,0,
        b,,,,,"needs a look: it earned nothing, and may not be the project that was meant; \
        flagged: the top folder was graded, and not new"
        """,
        read("grades/grades.csv"));
  }

  @Test
  public void mendingTheInstructorsScriptGradesAgain() throws IOException {
    write(at("submissions/a/notes.txt"), "");
    write(at("lab.conf"), SETTINGS + "compile = sh '" + write(at("run.sh"), COMPILE) + "'");
    grade();
    assertEquals(List.of(), due());
    write(at("run.sh"), COMPILE + "exit 0\n");
    assertEquals(List.of("a"), due());
  }

  @Test
  public void onlyWhatChangedIsGradedAgainAndAdjustmentsSurvive() throws IOException {
    write(at("submissions/first/compile"), COMPILE);
    write(at("submissions/second/notes.txt"), "");
    write(at("elsewhere/a.x"), Samples.function("iload_0", "ireturn"));
    Files.createSymbolicLink(at("open tests/good"), at("elsewhere"));
    write(at("grades/adjustments.csv"), "student,set,add,reason\nfirst,,-1,late\nsecond,3,,oral");
    assertEquals(List.of("first", "second"), grade());
    write(at("lab.conf"), SETTINGS + "weight.hidden = 50\n");
    assertEquals(List.of("second"), grade());
    assertEquals(
        """
        student,score,points,open tests,hidden,adjustment,note
        first,29,60,5,25,-1,adjusted by -1 (late)
        second,3,60,,,3,there is no program ./compile; set to 3 (oral)
        """,
        read("grades/grades.csv").replace("\"", ""));
    write(at("elsewhere/a.x.args"), "1");
    assertEquals(List.of("first", "second"), due());
  }

  @Test
  public void aGradebookOfFormatOneOpensWhole() throws IOException {
    Folders.delete(at(""));
    Folders.copy(Path.of("tools/grader/src/test/resources/format-1"), at(""));
    String feedback = read("grades/students/student-02/feedback.txt");
    // Format 1 did not find this project, and gave it a zero.
    assertEquals(List.of("student-03"), grade());
    assertEquals(
        """
        student,score,points,open,hidden-secret,note
        student-01,10,10,6,4,
        student-02,8,10,6,2,
        student-03,10,10,6,4,
        student04_104,8,10,6,2,
        """,
        read("grades/grades.csv"));
    assertEquals(feedback, read("grades/students/student-02/feedback.txt"));
    assertTrue(
        Files.exists(at("grades/private/student04_104/failures/hidden-secret/triple/why.txt")));
    write(at("lab.conf"), "lab = 2");
    assertTrue(open().keepsFormerWeights());
    write(at("lab.conf"), "lab = 2\nearlier-labs = cost");
    assertFalse(open().keepsFormerWeights());
  }

  @Test
  public void randomProgramsAreSecretAndStayTheSame() throws IOException {
    write(at("submissions/first/compile"), COMPILE);
    write(at("lab.conf"), "lab = 3\nrandom = 2");
    open();
    String programs = read("grades/hidden-random/0001.tau") + read("grades/hidden-random/0002.tau");
    open();
    assertTrue(programs.startsWith(read("grades/hidden-random/0001.tau")));
    Folders.delete(at("grades"));
    open();
    assertNotEquals(
        programs, read("grades/hidden-random/0001.tau") + read("grades/hidden-random/0002.tau"));
  }
}
