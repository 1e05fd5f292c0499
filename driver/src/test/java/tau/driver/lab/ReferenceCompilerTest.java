package tau.driver.lab;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Assembly;
import tau.driver.Pipeline;
import tau.labs.grading.Examiner;
import tau.labs.grading.Settings;
import tau.labs.grading.Turns;
import tau.labs.judge.Compiler;
import tau.labs.judge.Evidence;
import tau.labs.process.Outcome;
import tau.labs.report.Feedback;
import tau.labs.report.SuiteResult;
import tau.labs.suite.Labs;
import tau.labs.suite.Suite;
import tau.source.Rejection;
import tau.source.Source;

/** Our own compiler, graded as a student's is. */
public class ReferenceCompilerTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static Compiler reference(boolean optimise) {
    var settings = new tau.driver.Settings(optimise, "Tau", ClassLoader.getPlatformClassLoader());
    return (source, desk) -> {
      try {
        Pipeline pipeline = new Pipeline(Source.read(source.toString()), settings);
        return Outcome.exited(0, Assembly.of(pipeline.classes.get()).text(), "");
      } catch (Rejection rejection) {
        return Outcome.exited(1, "", rejection.getMessage());
      }
    };
  }

  private SuiteResult examine(Examiner examiner, int lab) throws IOException {
    Evidence failures = new Evidence(folder.getRoot().toPath(), Path.of("failures"));
    SuiteResult result = examiner.examine(Suite.ofLab(lab), failures, verdict -> {});
    assertEquals(Feedback.notes(result, 3), result.verdicts().size(), result.passed());
    return result;
  }

  @Test
  public void itPassesEveryLab() throws IOException {
    try (Examiner examiner = new Examiner(reference(false), Settings.DEFAULTS, 2, new Turns())) {
      for (int lab = 1; lab < Labs.OPTIMISATION; lab++) {
        examine(examiner, lab);
      }
    }
  }

  /** When the compiler changes, the message has the counts for the lab's table. */
  @Test
  public void theLastLabsScaleRunsFromPlainToOptimised() throws IOException {
    for (boolean optimise : new boolean[] {false, true}) {
      Compiler compiler = reference(optimise);
      try (Examiner examiner = new Examiner(compiler, Settings.DEFAULTS, 2, new Turns())) {
        SuiteResult result = examine(examiner, Labs.OPTIMISATION);
        assertEquals(Feedback.notes(result, 0), optimise ? 1 : 0, result.credit(), 0.02);
      }
    }
  }
}
