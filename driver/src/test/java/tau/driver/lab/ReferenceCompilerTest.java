package tau.driver.lab;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.codegen.Assembly;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.grader.grading.Examiner;
import tau.grader.grading.LabSettings;
import tau.grader.grading.Turns;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.process.ProcessOutcome;
import tau.grader.report.Feedback;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.source.Rejection;

/** Our own compiler, graded as a student's is. */
public class ReferenceCompilerTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static Compiler reference(boolean optimise) {
    Settings settings = new Settings(optimise, "Tau");
    return (source, desk) -> {
      try {
        Pipeline pipeline =
            new Pipeline(SourceFiles.read(source.toString()), FileHost.DEFAULT, settings);
        return ProcessOutcome.exited(0, Assembly.of(pipeline.classes()).text(), "");
      } catch (Rejection rejection) {
        return ProcessOutcome.exited(1, "", rejection.getMessage());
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
    try (Examiner examiner = new Examiner(reference(false), LabSettings.DEFAULTS, 2, new Turns())) {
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
      try (Examiner examiner = new Examiner(compiler, LabSettings.DEFAULTS, 2, new Turns())) {
        SuiteResult result = examine(examiner, Labs.OPTIMISATION);
        assertEquals(Feedback.notes(result, 0), optimise ? 1 : 0, result.credit(), 0.02);
      }
    }
  }
}
