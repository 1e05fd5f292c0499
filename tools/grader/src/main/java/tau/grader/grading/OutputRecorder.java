package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tau.grader.judge.Evidence;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Scratch;
import tau.grader.suite.Exercise;
import tau.grader.suite.ExpectedFault;
import tau.grader.suite.Run;
import tau.grader.suite.Suite;
import tau.grader.suite.TestCase;
import tau.grader.suite.TestReader;
import tau.source.Source;

/** Writes what the instructor's tests must print, from what a trusted compiler's programs do. */
public final class OutputRecorder {
  private OutputRecorder() {}

  /** The tests that have an output to record. The labs' own are never rewritten. */
  public static List<Suite> recordable(LabSettings settings, List<Suite> suites) {
    List<String> own = SuiteLoader.ownNames(settings);
    return suites.stream()
        .filter(suite -> own.contains(suite.name()))
        .map(suite -> suite.only(exercise -> !exercise.test().runs().isEmpty()))
        .filter(suite -> !suite.isEmpty())
        .toList();
  }

  /** Gives the files that changed. */
  public static List<Path> record(Examiner examiner, LabSettings settings, Suite suite)
      throws IOException {
    List<Map<Integer, Run>> changes;
    try (Scratch scratch = new Scratch()) {
      Evidence unseen = new Evidence(scratch.folder(), Path.of("failures"));
      changes =
          examiner.forEachTest(suite, test -> changes(examiner, test, unseen.inside(test.name())));
    }
    List<Path> written = new ArrayList<>();
    for (int i = 0; i < changes.size(); i++) {
      Exercise test = suite.exercises().get(i);
      Source source = test.test().source();
      Path program = Path.of(source.name());
      Map<Integer, Run> changed = changes.get(i);
      if (!changed.isEmpty()) {
        written.add(
            test.isTau()
                ? Files.writeString(program, TestReader.expecting(source, changed))
                : Files.writeString(
                    settings.layout().outputOf(program),
                    Objects.requireNonNull(changed.get(0)).output()));
      }
    }
    return written;
  }

  /**
   * What the runs of a test did, by their index, where that is not what it expects. Each is judged
   * alone, since a test stops at its first wrong run.
   */
  private static Map<Integer, Run> changes(Examiner examiner, Exercise test, Evidence unseen)
      throws IOException {
    Map<Integer, Run> changed = new HashMap<>();
    for (int i = 0; i < test.test().runs().size(); i++) {
      Run run = test.test().runs().get(i);
      Verdict verdict = examiner.judge(alone(test, run), unseen);
      Run done = new Run(run.arguments(), run.input(), verdict.output(), run.failure());
      if (verdict.kind() == Kind.WRONG_OUTPUT) {
        changed.put(i, done);
      } else if (verdict.kind() == Kind.WRONG_ENDING && test.isTau() && run.failure().isEmpty()) {
        // It may have passed a limit instead, which no test can expect.
        Run failing =
            new Run(run.arguments(), run.input(), verdict.output(), Optional.of(ExpectedFault.ANY));
        if (examiner.judge(alone(test, failing), unseen).passed()) {
          changed.put(i, failing);
        }
      }
    }
    return changed;
  }

  private static Exercise alone(Exercise whole, Run run) {
    TestCase one =
        new TestCase(whole.test().source(), whole.test().program(), List.of(run), List.of());
    return new Exercise(whole.name(), one, whole.original(), Optional.empty(), whole.protocol());
  }
}
