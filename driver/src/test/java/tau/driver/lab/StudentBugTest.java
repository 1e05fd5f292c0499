package tau.driver.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;
import tau.labs.fuzz.Fuzzer;
import tau.labs.fuzz.Fuzzer.Trial;
import tau.labs.grading.Key;
import tau.labs.grading.Settings;
import tau.labs.judge.Evidence;
import tau.labs.judge.Panel;
import tau.labs.process.Limits;
import tau.labs.suite.Exercise;
import tau.labs.suite.Suite;

/** The suites catch each planted bug, and the fuzzer finds and shrinks each. */
@RunWith(Parameterized.class)
public class StudentBugTest {
  private static final Limits LIMITS = Settings.DEFAULTS.limits(Key.RUN_SECONDS);
  private static final long SEED = 1;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final StudentBug bug;

  public StudentBugTest(StudentBug bug) {
    this.bug = bug;
  }

  @Parameters(name = "{0}")
  public static List<StudentBug> bugs() {
    return List.of(StudentBug.values());
  }

  private Evidence evidence() {
    return new Evidence(folder.getRoot().toPath(), Path.of("kept"));
  }

  @Test
  public void theSuiteOfItsLabCatchesIt() throws IOException {
    Suite valid = Suite.ofLab(bug.lab).only(exercise -> !exercise.test().mustBeRejected());
    int passed = 0;
    try (Panel panel = new Panel(bug, List.of(), LIMITS)) {
      for (Exercise exercise : valid.exercises()) {
        if (!panel.judge(exercise, evidence()).passed()) {
          break;
        }
        passed++;
      }
    }
    assertTrue("the planting broke the simplest test", passed > 0);
    assertTrue("no test caught it", passed < valid.exercises().size());
  }

  @Test
  public void theFuzzerShrinksItToTenLines() throws IOException {
    try (Fuzzer fuzzer = new Fuzzer(bug, bug.lab, LIMITS)) {

      Trial found = fuzzer.search(SEED, Fuzzer.USUAL_COUNT, 1, verdict -> {}).orElseThrow();
      Trial small = fuzzer.shrink(found, evidence(), verdict -> {});

      assertEquals(found.verdict().kind(), small.verdict().kind());
      assertTrue(small.sample().text(), small.sample().text().lines().count() <= 10);
    }
  }
}
