package tau.driver.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;
import tau.grader.process.Executables;
import tau.grader.submission.ToolkitUse;

/** The commands as a user types them, on a compiler that answers 42 to everything. */
public class LabCommandTest {
  private static final String COMPILE =
      """
      #!/bin/sh
      printf '%s\\n' '.class public Tau' '.super java/lang/Object' '.method public static f(I)I' \\
        '.limit locals 1' 'ldc 42' ireturn '.end method'
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path project;

  @Before
  public void makeProject() throws IOException {
    assumeFalse(Executables.WINDOWS);
    project = folder.newFolder("class", "a student").toPath();
    assertTrue(Files.writeString(project.resolve("compile"), COMPILE).toFile().setExecutable(true));
  }

  private Outcome inProject(String command, Object... words) {
    return Outcome.ofTau(
        Stream.concat(Stream.of("lab", command, "-C", project), Stream.of(words)).toArray());
  }

  @Test
  public void testingStopsAfterTheFirstLabThatFails() {
    assertEquals(
        Outcome.printing("1-arithmetic: 1 of 1 passed\n"), inProject("test", "1-arithmetic/01"));
    Outcome all = inProject("test");
    assertEquals(1, all.status());
    assertTrue(all.out(), all.out().startsWith("FAIL 1-arithmetic/02-"));
    assertFalse(all.out(), all.out().contains("2-control"));
  }

  @Test
  public void quotesKeepACompilersPathWhole() {
    String quoted = "\"" + project.resolve("compile") + "\"";
    assertEquals(
        Outcome.printing("1-arithmetic: 1 of 1 passed\n"),
        inProject("test", "--compiler", quoted, "1-arithmetic/01"));
  }

  @Test
  public void fuzzingLeavesATestThatFails() {
    assertEquals(1, inProject("fuzz", "--lab", 1, "--seed", 7).status());
    Outcome again = inProject("test", "--suite", project.resolve("build/failures/fuzz"));
    assertTrue(again.out(), again.out().startsWith("FAIL fuzz/seed-7: expected "));
  }

  @Test
  public void recordingWritesOnlyTheOutputOfAGoodRun() throws IOException {
    Path good = folder.newFolder("mine", "good").toPath();
    Files.writeString(good.resolve("runs.x"), "");
    Files.writeString(good.resolve("runs.x.args"), "1");
    Files.writeString(good.resolve("no-argument.x"), "");
    assertEquals(1, inProject("test", "--suite", good.getParent(), "--record").status());
    assertEquals("42\n", Files.readString(good.resolve("runs.x.output")));
    assertFalse(Files.exists(good.resolve("no-argument.x.output")));
  }

  @Test
  public void oneStudentCanBeGradedAlone() throws IOException {
    folder.newFolder("class", "other");
    Path suite = folder.newFolder("mine").toPath();
    Files.writeString(suite.resolve("a.tau"), "// args: 1\n// expect: 42\n");
    Path grades = folder.getRoot().toPath().resolve("grades");
    Outcome graded =
        Outcome.ofTau(
            "lab",
            "grade",
            "--suite",
            suite,
            "-o",
            grades,
            "--unconfined",
            "--only",
            "a student",
            project.getParent());
    assertEquals(0, graded.status());
    assertEquals(
        "student,score,points,mine,note\r\na student,10,10,10,\r\nother,,,,not graded yet\r\n",
        Files.readString(grades.resolve("grades.csv")));
  }

  @Test
  public void aSuiteOnTheCommandLineReplacesThoseOfTheSettings() throws IOException {
    Files.writeString(project.resolve("lab.conf"), "lab = 2\nhidden = h\nweight.hidden-h = 3");
    Path suite = folder.newFolder("mine").toPath();
    Files.writeString(suite.resolve("a.tau"), "// args: 1\n// expect: 42\n");
    assertEquals(Outcome.printing("mine: 1 of 1 passed\n"), inProject("test", "--suite", suite));
  }

  @Test
  public void testsThatWouldBeMissedGetAWarning() throws IOException {
    Path more = folder.newFolder("mine", "more").toPath();
    Files.writeString(more.resolve("b.tau"), "");
    Files.writeString(more.resolveSibling("a.tau"), "// args: 1\n// expect: 42\n// Expect: 3");
    String warnings = inProject("test", "--suite", more.getParent()).err();
    assertTrue(warnings, warnings.contains("a.tau:3: warning: this is only a comment"));
    assertTrue(warnings, warnings.contains(more + " are not run"));
  }

  @Test
  public void aCompilerThatHangsIsNamedInTheGradebook() throws IOException {
    Files.writeString(project.resolve("compile"), "#!/bin/sh\nexec sleep 60\n");
    Path mine = folder.newFolder("mine").toPath();
    Files.writeString(mine.resolve("a.tau"), "");
    Path settings = Files.writeString(mine.resolve("conf"), "suite = .\ncompile-seconds = 0.1");
    Path grades = mine.resolveSibling("grades");
    Outcome graded =
        Outcome.ofTau(
            "lab",
            "grade",
            "--unconfined",
            "--settings",
            settings,
            "-o",
            grades,
            project.getParent());
    assertEquals(1, graded.status());
    assertTrue(graded.out(), graded.out().contains("1 student: 0 marked, 1 needs a look"));
    String rows = Files.readString(grades.resolve("grades.csv"));
    assertTrue(rows, rows.contains("most often, the compiler did not finish in 0.1 s"));
  }

  @Test
  public void theGraderKnowsTheToolkitsOwnJasmin() throws IOException {
    Path program = Files.writeString(project.resolve("a.tau"), "fun f(x) = x + 1\n");
    assertTrue(ToolkitUse.wrote(Outcome.ofTau(program).out()));
    assertTrue(ToolkitUse.wrote(Outcome.ofTau("-O", program).out()));
    assertFalse(ToolkitUse.wrote(COMPILE));
  }

  @Test
  public void mistakesOfUseAreNamed() throws IOException {
    Files.createFile(project.resolve("mine"));
    assertEquals(2, inProject("test", "--lab", 10).status());
    assertEquals(2, inProject("test", "no-such-test").status());
    assertTrue(inProject("test", 2).err().contains("write --lab 2"));
    assertTrue(Outcome.ofTau("lab", "grade", project).err().contains("is one project"));
    assertEquals(2, inProject("test", "--record").status());
    assertEquals(2, inProject("fuzz").status());
    assertEquals(
        new Outcome(1, "", "error: there is no program mine; try ./mine\n"),
        inProject("test", "--compiler", "mine"));
  }
}
