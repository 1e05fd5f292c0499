package tau.grader.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Evidence;
import tau.grader.judge.Panel;
import tau.grader.process.Folders;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.suite.Exercise;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;
import tau.grader.syllabus.Handouts;
import tau.runtime.Stop;

/** Both forms of the starter build with only a JDK, and do what the labs and the notes say. */
public class StarterTest {
  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static final String JDK = System.getProperty("java.home");
  private static final String QUICK = "-XX:TieredStopAtLevel=1";
  private static final Path CHAPTER = Path.of("book-notes/01-a-whole-compiler.md");
  private static final String ADD = "{: RESULT = new Exp.Binary(a, \"add\", b); :}";

  private static Path bare;
  private static Path solved;

  /** One is built as `build.cmd` does it, with nothing on the PATH, and the other by `make`. */
  @BeforeClass
  public static void build() throws Exception {
    bare = FOLDER.getRoot().toPath().resolve("bare");
    solved = FOLDER.getRoot().toPath().resolve("with a space");
    Starter.write(bare, 0);
    Starter.write(solved, 2);
    ProcessBuilder java = command(bare, JDK + "/bin/java", QUICK, "tools/Build.java");
    java.environment().clear();
    Process first = java.start();
    Process second = command(solved, "make", "-s").start();
    assertEquals("", output(first, 0));
    assertEquals("", output(second, 0));
  }

  @Test
  public void theBareFormPassesOnlyTheFirstTest() throws IOException {
    assertEquals(List.of("01-constant"), passedBy(bare));
  }

  @Test
  public void theSolvedFormPassesExactlyLabsOneAndTwo() throws IOException {
    List<String> expected = new ArrayList<>();
    for (int lab = 1; lab <= 2; lab++) {
      Suite.ofLab(lab).exercises().forEach(exercise -> expected.add(exercise.name()));
    }
    assertEquals(expected, passedBy(solved));
  }

  @Test
  public void makeRunsAProgramAndThenTheUnitTests() throws Exception {
    Process run = command(solved, "make", "-s", "run", "PROG=fact.tau", "ARG=10").start();
    assertEquals("3628800\n", output(run, 0));
    assertTrue(output(command(solved, "make", "-s", "test").start(), 0).contains("OK (4 tests)"));
  }

  @Test
  public void theSuitesRunAsJUnitTestsOneForEachProgram() throws Exception {
    String report = output(command(solved, "make", "-s", "test", "LAB=3").start(), 2);
    int programs = Labs.tests(1).size() + Labs.tests(2).size() + Labs.tests(3).size();
    assertTrue(report, report.contains("Tests run: " + programs + ","));
    assertTrue(report, report.contains(") test[3-functions/01-two-functions](LabTest)"));
    assertFalse(report, report.contains(") test[1-") || report.contains(") test[2-"));
  }

  @Test
  public void anErrorInAnActionIsShownAtItsOwnLine() throws Exception {
    Path broken = FOLDER.getRoot().toPath().resolve("broken");
    Starter.write(broken, 2);
    // The action for * now reads as the sound one for + does.
    int rule = replace(broken.resolve("Tau.cup"), "exp:a TIMES exp:b .*", "exp:a TIMES exp " + ADD);
    int type = replace(broken.resolve("Tau.cup"), "nonterminal Fun", "nonterminal Fn");
    int token = replace(broken.resolve("Tau.flex"), "sym.THEN", "sym.THAN");
    String report =
        output(command(broken, JDK + "/bin/java", QUICK, "tools/Build.java").start(), 1);
    assertEquals(
        report,
        Set.of("Tau.cup:" + rule, "Tau.cup:" + type, "Tau.flex:" + token),
        report
            .lines()
            .filter(line -> line.contains(": error: "))
            .map(line -> line.substring(0, line.indexOf(": error: ")))
            .collect(Collectors.toSet()));
  }

  /** Edits the first place that matches, and gives its line. */
  private static int replace(Path file, String pattern, String replacement) throws IOException {
    String text = Files.readString(file);
    Files.writeString(file, text.replaceFirst(pattern, replacement));
    return text.split(pattern, 2)[0].split("\n", -1).length;
  }

  @Test
  public void anErrorHasItsFileAndLine() throws Exception {
    Process compile = command(bare, "./compile", "examples/fact.tau").start();
    assertEquals("examples/fact.tau:2: error: unexpected if\n", output(compile, 1));
  }

  @Test
  public void theAssemblerTakesFieldsAndSeveralClassesAndFailsOnAnError() throws Exception {
    String header = ".source a.tau\n.class public %s\n.super java/lang/Object\n.field static n I\n";
    Path file = bare.resolve("build/Two.j");
    ProcessBuilder assemble =
        command(bare, JDK + "/bin/java", "-cp", "build/classes:lib/*", "Assemble", "build/Two.j");
    Files.writeString(file, header.replace("%s", "A") + header.replace("%s", "A$B"));
    assertEquals("", output(assemble.start(), 0));
    assertTrue(Files.exists(file.resolveSibling("A.class")));
    assertTrue(Files.exists(file.resolveSibling("A$B.class")));
    Files.writeString(file, header.replace("%s", "A") + header.replace("%s", "A$B") + "oops here");
    assertTrue(output(assemble.start(), 1).contains("Two.j:9"));
  }

  @Test
  public void aFolderThatHoldsWorkIsLeftAlone() throws IOException {
    String grammar = Files.readString(solved.resolve("Tau.cf"));
    assertThrows(Stop.class, () -> Starter.write(solved, 0));
    assertEquals(grammar, Files.readString(solved.resolve("Tau.cf")));
  }

  @Test
  public void theSolvedCompilerIsAboutTwoHundredLines() throws IOException {
    long lines = source().lines().filter(line -> !line.isBlank()).count();
    assertTrue(lines + " lines", lines <= 230);
  }

  @Test
  public void theFirstChapterShowsWhatTheSolvedCompilerWrites() throws IOException {
    String chapter = Files.readString(CHAPTER);
    String program = Handouts.listings(chapter, "tau").get(0);
    assertEquals(Files.readString(solved.resolve("examples/fact.tau")), program);
    try (URLClassLoader compiler = loader(solved)) {
      String shown = Handouts.listings(chapter, "jasmin").get(0).replaceAll(" +;.*", "");
      assertEquals(shown, compile(compiler, program).output());
    }
  }

  /** The solved compiler, with its grammar. */
  private static String source() throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : List.of("Tau.cf", "Tau.flex", "Tau.cup")) {
      text.append(Files.readString(solved.resolve(name)));
    }
    for (Path file : Folders.visibleEntries(solved.resolve("src"))) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }

  /** The tests of all labs that pass. The compiler runs in this process, to be quick. */
  private static List<String> passedBy(Path project) throws IOException {
    List<String> passed = new ArrayList<>();
    Limits limits = new Limits(Duration.ofSeconds(60), 256, 1);
    try (URLClassLoader compiler = loader(project);
        Panel panel =
            new Panel(
                (source, desk) -> compile(compiler, Files.readString(source)), List.of(), limits)) {
      for (int lab = 1; lab <= Labs.COUNT; lab++) {
        for (Exercise exercise : Suite.ofLab(lab).exercises()) {
          if (compile(compiler, exercise.test().program()).succeeded()
              && panel.judge(exercise, Evidence.inProject(project)).passed()) {
            passed.add(exercise.name());
          }
        }
      }
    }
    return passed;
  }

  private static URLClassLoader loader(Path project) throws IOException {
    URL classes = project.resolve("build/classes").toUri().toURL();
    URL cup = project.resolve("lib/java-cup.jar").toUri().toURL();
    return new URLClassLoader(new URL[] {classes, cup}, ClassLoader.getPlatformClassLoader());
  }

  private static ProcessOutcome compile(ClassLoader compiler, String program) {
    try {
      Object jasmin =
          compiler.loadClass("Main").getMethod("compile", String.class).invoke(null, program);
      return ProcessOutcome.exited(0, (String) jasmin, "");
    } catch (InvocationTargetException e) {
      assertTrue(program, String.valueOf(e.getCause()).startsWith("CompileError"));
      return ProcessOutcome.exited(1, "", "");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  private static ProcessBuilder command(Path project, String... words) {
    ProcessBuilder builder = new ProcessBuilder(words).directory(project.toFile());
    builder.environment().clear();
    builder.environment().put("PATH", "/usr/bin:/bin");
    builder.environment().put("JAVA_HOME", JDK);
    return builder.redirectErrorStream(true);
  }

  private static String output(Process process, int status) throws Exception {
    String text = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(text, status, process.waitFor());
    return text;
  }
}
