package tau.driver.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.fuzz.Fuzzer;
import tau.grader.fuzz.Fuzzer.Trial;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Panel;
import tau.grader.judge.Verdict;
import tau.grader.process.Limits;
import tau.grader.suite.Exercise;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;
import tau.grader.suite.TestReader;
import tau.source.Source;

/** The suites catch each planted bug, and the fuzzer finds and shrinks each. */
public class StudentBugTest {
  private static final Limits LIMITS = LabSettings.DEFAULTS.limits(Key.RUN_SECONDS);
  private static final int SEED = 8;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** The bugs take turns in one compiler, so that they can share the JVM that runs its programs. */
  private volatile StudentBug planted = StudentBug.SWAPPED_OPERANDS;

  private final Compiler compiler = (source, desk) -> planted.compile(source, desk);

  private Evidence evidence() {
    return new Evidence(folder.getRoot().toPath(), Path.of("kept"));
  }

  @Test
  public void theSuiteOfItsLabCatchesEach() throws IOException {
    try (Panel panel = new Panel(compiler, List.of(), LIMITS)) {
      for (StudentBug bug : StudentBug.values()) {
        planted = bug;
        List<Exercise> tests = Suite.ofLab(bug.lab).exercises();
        int passed = 0;
        while (passed < tests.size() && panel.judge(tests.get(passed), evidence()).passed()) {
          passed++;
        }
        assertTrue(bug + " breaks even the simplest test", passed > 0);
        assertTrue(bug + " passes every test", passed < tests.size());
      }
    }
  }

  @Test
  public void theFuzzerShrinksEachToTenLines() throws IOException {
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      try (Fuzzer fuzzer = new Fuzzer(compiler, lab, LIMITS)) {
        for (StudentBug bug : bugsOf(lab)) {
          planted = bug;
          Optional<Trial> found = fuzzer.search(SEED, Fuzzer.USUAL_COUNT, 1, verdict -> {});
          assertTrue(bug + " was not found", found.isPresent());
          Trial small = fuzzer.shrink(found.get(), evidence(), verdict -> {});
          String program = small.sample().text();
          assertEquals(found.get().verdict().kind(), small.verdict().kind());
          assertTrue(bug + " shrank only to\n" + program, program.lines().count() <= 10);
        }
      }
    }
  }

  @Test
  public void aWrittenTestIsShrunkToTheBugInItsFailingRun() throws IOException {
    String text =
        """
        // The first run hides the bug.
        fun twice(n) = n + n
        fun f(x) = let y = twice(x) in if x then 100 * (y - 7) + 1 else 5
        // args: 0
        // expect: 5
        // args: 4
        // expect: 101
        """;
    Exercise test = Exercise.of("written", TestReader.read(Source.of("written.tau", text)));
    try (Panel panel = new Panel(compiler, List.of(), LIMITS);
        Fuzzer fuzzer = new Fuzzer(compiler, 3, LIMITS)) {
      Verdict failure = panel.judge(test, evidence());
      Trial small = fuzzer.shrink(test, failure, evidence(), v -> {}, () -> false).orElseThrow();
      assertEquals("fun f() = 0 - 7\n", small.sample().text());
      assertEquals(Optional.empty(), fuzzer.shrink(test, failure, evidence(), v -> {}, () -> true));
    }
  }

  private static List<StudentBug> bugsOf(int lab) {
    return Stream.of(StudentBug.values()).filter(bug -> bug.lab == lab).toList();
  }
}
