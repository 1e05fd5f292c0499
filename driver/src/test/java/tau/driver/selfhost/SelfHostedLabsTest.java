package tau.driver.selfhost;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.grading.Examiner;
import tau.grader.grading.LabSettings;
import tau.grader.grading.Turns;
import tau.grader.judge.Evidence;
import tau.grader.process.ProcessOutcome;
import tau.grader.report.Feedback;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;

/** The self-hosted compiler, graded as a student's is. No lab test is outside its subset. */
public class SelfHostedLabsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static ProcessOutcome compile(Path source) {
    var outcome = SelfHosted.compile(SelfHosted.STAGE_1, source);
    return ProcessOutcome.exited(outcome.status(), outcome.output(), outcome.errors());
  }

  @Test
  public void itPassesEveryLab() throws IOException {
    Evidence failures = new Evidence(folder.getRoot().toPath(), Path.of("failures"));
    try (Examiner examiner =
        new Examiner((source, desk) -> compile(source), LabSettings.DEFAULTS, 2, new Turns())) {
      for (int lab = 1; lab <= Labs.COUNT; lab++) {
        SuiteResult result = examiner.examine(Suite.ofLab(lab), failures, verdict -> {});
        assertEquals(Feedback.notes(result, 3), result.verdicts().size(), result.passed());
      }
    }
  }
}
