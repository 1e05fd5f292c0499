package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.grader.judge.Evidence;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Scratch;
import tau.grader.report.ReportCard;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Suite;

/** Marks one submission at a call: unpacks it, builds it once, and runs every suite. */
final class Marker {
  private final Settings settings;
  private final List<Suite> suites;
  private final Turns turns = new Turns();

  private record Built(Path project, Build build) {}

  Marker(Settings settings, List<Suite> suites) {
    this.settings = settings;
    this.suites = suites;
  }

  /**
   * Gives the marks, with the hidden tests in full.
   *
   * @param shown where the files of failed tests go
   * @param secret the same, for hidden tests
   */
  ReportCard mark(Submission submission, int lanes, Evidence shown, Evidence secret)
      throws IOException {
    try (Scratch scratch = new Scratch()) {
      Built built = turns.take(() -> build(submission, scratch), each -> each.build().timedOut());
      Build build = built.build();
      List<SuiteResult> results = new ArrayList<>();
      try (Examiner examiner =
          new Examiner(Build.compiler(built.project(), settings), settings, lanes, turns)) {
        for (Suite suite : suites) {
          Evidence failures = suite.hidden() ? secret : shown;
          results.add(build.succeeded() ? examiner.examine(suite, failures, v -> {}) : zero(suite));
        }
      }
      return new ReportCard(submission.student(), build.problem(), build.log(), results);
    }
  }

  private Built build(Submission submission, Scratch scratch) throws IOException {
    Path project = scratch.fresh("submission");
    try {
      project = submission.unpack(project);
    } catch (IOException e) {
      return new Built(
          project, Build.failed("the submission cannot be unpacked: " + e.getMessage()));
    }
    return new Built(project, Build.run(project, settings));
  }

  private SuiteResult zero(Suite suite) {
    List<Verdict> verdicts =
        suite.exercises().stream()
            .map(test -> Verdict.noCredit(test.name(), Kind.SKIPPED, "there is no compiler to try"))
            .toList();
    return new SuiteResult(suite.name(), suite.hidden(), settings.points(suite.name()), verdicts);
  }
}
