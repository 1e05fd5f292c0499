package tau.grader.grading;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static tau.grader.submission.Packing.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Assume;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Samples;
import tau.grader.process.Executables;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.suite.Suite;
import tau.jasmin.assemble.Assembler;
import tau.runtime.Stop;
import tau.source.Rejection;

/** Suites that a few settings describe, in the shapes that other courses have. */
public class CoursesTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path root() {
    return folder.getRoot().toPath();
  }

  private LabSettings settings(String text) throws IOException {
    return LabSettings.read(Samples.write(root().resolve("lab.conf"), text));
  }

  /** The name of each test, and after it why it failed. */
  private List<String> examine(LabSettings settings, Compiler compiler) throws IOException {
    List<Suite> suites = settings.suites();
    try (Examiner examiner = new Examiner(compiler, settings, 1, new Turns())) {
      return examiner
          .examine(suites.get(suites.size() - 1), new Evidence(root(), Path.of("kept")), v -> {})
          .verdicts()
          .stream()
          .map(verdict -> verdict.test() + (verdict.passed() ? "" : ": " + verdict.reason()))
          .toList();
    }
  }

  /** Each test is a shell script, so that the interpreter under test can be a real process. */
  private List<String> interpret(String lines) throws IOException {
    Assume.assumeFalse(Executables.WINDOWS);
    LabSettings settings = settings("suite = t\nphase = interpret\n" + lines);
    return examine(settings, Build.compiler(folder.newFolder().toPath(), settings, Sandbox.NONE));
  }

  @Test
  public void anInterpreterMustPrintOrSayWhatItsFolderAsks() throws IOException {
    files(
        root().resolve("t"),
        "good/deep/echo.sh",
        "read n; echo $n $1; echo",
        "good/deep/echo.sh.in",
        "4\n",
        "good/deep/echo.sh.args",
        "five",
        "good/deep/echo.golden",
        "4 five\n",
        "good/near.sh",
        "echo x=0.30000000004 7",
        "good/near.golden",
        "x=0.3 7\n",
        "good/whole.sh",
        "echo 1000000001",
        "good/whole.golden",
        "1000000000\n",
        "good/refused.sh",
        "echo TYPE ERROR",
        "good/Makefile",
        "",
        "bad/said.sh",
        "echo TYPE ERROR",
        "bad/other.sh",
        "echo SYNTAX ERROR; exit 1",
        "late/said.sh",
        "echo 1; echo RUN ERROR; exit 255",
        "late/mute.sh",
        "exit 1");
    assertEquals(
        List.of(
            "good/deep/echo.sh",
            "good/near.sh",
            "good/refused.sh: expected nothing but got \"TYPE ERROR\"",
            "good/whole.sh: expected \"1000000000\" but got \"1000000001\"",
            "bad/other.sh: the compiler rejected the program, but did not say TYPE ERROR",
            "bad/said.sh",
            "late/mute.sh: the program exited with status 1, but should have failed saying RUN ERROR",
            "late/said.sh"),
        interpret(
            """
            compile = sh
            extension = .sh
            input-suffix = .in
            output-suffix = .golden
            tolerance = 1e-6
            run = good
            reject = bad saying TYPE ERROR
            fail = late saying "RUN ERROR"
            """));
  }

  @Test
  public void optionsGoBeforeTheFileWhereverThatGoes() throws IOException {
    files(
        root().resolve("t"),
        "a.x",
        "",
        "a.x.output",
        "-n a.x -S\n",
        "b.x",
        "",
        "b.output",
        "-v b.x -S\n");
    assertEquals(
        List.of("a.x -n", "b.x -v"),
        interpret(
            """
            compile = sh -c 'printf "%s %s %s\\n" $0 "$(basename "$1")" $2' {file} -S
            run = {a,c}.x with -n
            run = b.* with -v
            """));
  }

  @Test
  public void aParserEarnsMarksButOneAnswerToEverythingDoesNot() throws IOException {
    files(root().resolve("t"), "yes/a.c", "fine", "also/b.c", "fine", "no/g1/c.c", "\0");
    LabSettings settings = settings("suite = t\naccept = yes also\nreject = no saying ERROR\n");
    Compiler parser =
        (source, desk) ->
            ProcessOutcome.exited(0, "", Files.readString(source).equals("fine") ? "OK" : "ERROR");
    assertEquals(List.of("yes/a.c", "also/b.c", "no/g1/c.c"), examine(settings, parser));
    for (String answer : List.of("OK", "ERROR")) {
      List<String> all = examine(settings, (source, desk) -> ProcessOutcome.exited(0, "", answer));
      assertTrue(all.toString(), all.stream().allMatch(line -> line.contains(": ")));
    }
  }

  @Test
  public void aParserAloneIsNotAskedToFindALabsTypeErrors() throws IOException {
    List<Suite> checked = settings("lab = 4\nphase = check").suites();
    List<Suite> parsed = settings("lab = 4\nphase = parse").suites();
    assertTrue(faulty(parsed) > 0 && faulty(parsed) < faulty(checked));
    assertEquals(size(checked) - faulty(checked), size(parsed) - faulty(parsed));
  }

  private static long size(List<Suite> suites) {
    return suites.stream().mapToLong(suite -> suite.exercises().size()).sum();
  }

  private static long faulty(List<Suite> suites) {
    return size(suites.stream().map(s -> s.only(test -> test.test().mustBeRejected())).toList());
  }

  @Test
  public void filesComeBeforeWhatTheCompilerPrints() throws IOException {
    String program = Samples.function("ldc \"ERROR\"", "pop", "bipush 42", "ireturn");
    files(root().resolve("t/good"), "Tau.c", "", "Tau.c.args", "1", "Tau.c.output", "42\n");
    Compiler echoing =
        (source, desk) -> {
          Files.writeString(source.resolveSibling("Tau.j"), program);
          Files.write(source.resolveSibling("Tau.class"), Assembler.assemble(program).bytes());
          return ProcessOutcome.exited(0, program + "Generated: Tau.class\n", "");
        };
    assertEquals(List.of("good/Tau.c"), examine(settings("suite = t"), echoing));
    files(root().resolve("t/bad"), "a.c", "");
    assertEquals(
        List.of("good/Tau.c", "bad/a.c: the compiler accepted a program that has an error"),
        examine(settings("suite = t\nrun = good\nreject = bad saying ERROR"), echoing));
  }

  @Test
  public void twoSuitesMayHaveFoldersOfOneName() throws IOException {
    files(root(), "a/tests/x.tau", "", "b/tests/x.tau", "", "c/tests/x.tau", "");
    LabSettings settings =
        settings("suite = a/tests\nsuite = b/tests\nhidden = c/tests\nweight.b-tests = 3");
    assertEquals(
        List.of("a-tests", "b-tests", "hidden-tests"),
        settings.suites().stream().map(Suite::name).toList());
  }

  @Test
  public void theInstructorsOwnMistakesAreRefusedOnce() throws IOException {
    byte[] future = Assembler.assemble(Samples.function("iload_0", "ireturn")).bytes();
    future[7] = 44 + 80;
    files(
        root(), "t/good/a.c", "", "lib/Tau.class", new String(future, StandardCharsets.ISO_8859_1));
    String message =
        assertThrows(Stop.class, settings("suite = t\nclass-path = lib")::suites).getMessage();
    assertTrue(
        message, message.contains("Tau.class was built for Java 80, but the grader runs on"));
    Rejection misspelt =
        assertThrows(Rejection.class, settings("suite = t\nrun = good\nreject = bda")::suites);
    assertEquals("no suite has a program in bda", misspelt.diagnostics().get(0).message());
  }

  @Test
  public void recordingFillsInEachRunOfATest() throws IOException {
    String program = Samples.function("iload_0", "iconst_2", "imul", "ireturn");
    Path test =
        Samples.write(
            root().resolve("t/a.tau"),
            program
                + "// args: 1\n// args: 2\n// expect: 4\n// args: 3\n// expect: 0\n// expect: 1\n// args: 4");
    LabSettings settings = settings("suite = t");
    try (Examiner examiner = new Examiner(Samples.COPYING, settings, 1, new Turns())) {
      assertEquals(
          List.of(test), OutputRecorder.record(examiner, settings, settings.suites().get(0)));
    }
    assertEquals(
        program
            + "// args: 1\n// expect: 2\n// args: 2\n// expect: 4\n"
            + "// args: 3\n// expect: 6\n// args: 4\n// expect: 8\n",
        Files.readString(test));
  }

  @Test
  public void recordingMarksARunThatFails() throws IOException {
    String print = "invokestatic tau/Runtime/print(I)V";
    String program = Samples.function("iload_0", print, "iconst_4", "iload_0", "idiv", "ireturn");
    Path test = Samples.write(root().resolve("t/a.tau"), program + "// args: 0\n// args: 2\n");
    LabSettings settings = settings("suite = t");
    try (Examiner examiner = new Examiner(Samples.COPYING, settings, 1, new Turns())) {
      assertEquals(
          List.of(test), OutputRecorder.record(examiner, settings, settings.suites().get(0)));
      assertEquals(List.of(), OutputRecorder.record(examiner, settings, settings.suites().get(0)));
    }
    assertEquals(
        program + "// args: 0\n// expect: 0\n// fails\n// args: 2\n// expect: 2\n// expect: 2\n",
        Files.readString(test));
  }
}
