package tau.driver.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;
import tau.grader.process.Executables;

/** The options of {@code lab test}, on a compiler that gives every program the same answer. */
public class TestCommandTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path project;
  private Path suite;

  @Before
  public void makeProject() throws IOException {
    assumeFalse(Executables.WINDOWS);
    project = folder.newFolder("project").toPath();
    suite = folder.newFolder("mine").toPath();
    Files.writeString(suite.resolve("one.tau"), "// args: 0\n// expect: 1\n");
    Files.writeString(suite.resolve("two.tau"), "// args: 0\n// expect: 2\n");
    answer(1);
  }

  private void answer(int number) throws IOException {
    String script =
        """
        #!/bin/sh
        printf '%%s\\n' '.class public Tau' '.super java/lang/Object' \\
          '.method public static f(I)I' '.limit locals 1' 'ldc %d' ireturn '.end method'
        """;
    Path file = Files.writeString(project.resolve("compile"), script.formatted(number));
    assertTrue(file.toFile().setExecutable(true));
  }

  private Outcome test(Object... words) {
    return Outcome.ofTau(
        Stream.concat(Stream.of("lab", "test", "-C", project), Stream.of(words)).toArray());
  }

  @Test
  public void failedRunsJustWhatFailedUntilItPasses() throws IOException {
    assertEquals(1, test("--suite", suite).status());
    answer(2);
    assertEquals(Outcome.printing("mine: 1 of 1 passed\n"), test("--suite", suite, "--failed"));
    assertEquals(
        Outcome.printing("no test failed last time\n"), test("--suite", suite, "--failed"));
  }

  @Test
  public void aRangePicksTheLastLabsTestsByNumber() {
    String out = test("--lab", 2, "02-03", "1/9-11").out();
    assertEquals(
        List.of("1-arithmetic: 3", "2-control: 2"),
        out.lines()
            .filter(line -> line.endsWith(" passed"))
            .map(line -> line.replaceAll("\\d+ of | passed", ""))
            .toList());
  }

  @Test
  public void theJunitReportTellsOfTestsAndOfAFailedBuild() throws IOException {
    Path report = project.resolve("reports/lab.xml");
    assertEquals(1, test("--suite", suite, "--junit", report).status());
    assertTrue(Files.readString(report).contains("tests=\"2\" failures=\"1\""));

    Files.writeString(project.resolve("lab.conf"), "build = sh -c 'echo no semicolon; exit 1'");
    assertEquals(1, test("--suite", suite, "--junit", report).status());
    String xml = Files.readString(report);
    assertTrue(xml, xml.contains("no semicolon") && xml.matches("(?s).*<(failure|error).*"));
  }

  @Test
  public void theReportReplacesNoOtherFile() throws IOException {
    assertEquals(2, test("--suite", suite, "--junit", suite.resolve("one.tau")).status());
    assertFalse(Files.readString(suite.resolve("one.tau")).contains("testsuite"));
    Path notes = Files.writeString(suite.resolve("one.golden"), "1");
    for (Path input :
        List.of(notes, project.resolve("compile"), Files.createFile(project.resolve("pom.xml")))) {
      Outcome refused = test("--suite", suite, "--junit", input);
      assertTrue(refused.err(), refused.err().contains("the output would overwrite " + input));
    }
    assertEquals(2, test("--suite", suite, "--junit", project).status());
  }

  @Test
  public void suppliedFilesCountAsInGradingAndReplaceNoneOfTheStudents() throws IOException {
    Path given = folder.newFolder("given").toPath();
    answer(2);
    Files.move(project.resolve("compile"), given.resolve("compile"));
    answer(1);
    String own = Files.readString(project.resolve("compile"));
    Files.writeString(project.resolve("lab.conf"), "supply = ../given");
    assertEquals("mine: 1 of 1 passed\n", test("--suite", suite, "two").out());
    assertEquals(own, Files.readString(project.resolve("compile")));
    answer(2);
    assertEquals(Outcome.printing("mine: 1 of 1 passed\n"), test("--suite", suite, "two"));
  }
}
