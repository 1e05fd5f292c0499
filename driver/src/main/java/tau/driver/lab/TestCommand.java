package tau.driver.lab;

import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Examiner;
import tau.grader.grading.Key;
import tau.grader.grading.Recorder;
import tau.grader.grading.Settings;
import tau.grader.grading.Turns;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.report.Feedback;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Suite;
import tau.runtime.Stop;

/** {@code tau lab test}: runs the suites on one compiler, and explains what fails. */
final class TestCommand implements Command {
  private static final Option RECORD =
      Usage.flag("record", "first write what your own tests expect, from what this compiler gives");
  private static final int EXPLAINED = 3;
  private static final int HANGS_RETRIED = 2;

  @Override
  public Usage usage() {
    return new Usage(
        "lab test [--lab N] [--compiler COMMAND] [TEST...]",
        """
        Run the tests on your compiler

        Runs `make`, then `./compile FILE` on each test. Without --lab, it stops after the
        first lab that fails. Each TEST picks the tests that have it in their name.
        The files of a failed test are kept in build/failures/.
        """,
        "tau lab test --lab 2",
        LabOptions.marking(LabOptions.PROJECT, RECORD, LabOptions.JOBS));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Settings settings = LabOptions.settings(invocation);
    List<Suite> suites = chosen(settings, invocation);
    if (invocation.has(RECORD) && Recorder.recordable(settings, suites).isEmpty()) {
      throw invocation.misuse("--record needs a --suite with programs that run");
    }
    int jobs = LabOptions.jobs(invocation);
    Compiler compiler = LabOptions.compiler(invocation, settings);
    Evidence failures = Evidence.inProject(LabOptions.project(invocation));
    try (Examiner examiner = new Examiner(compiler, settings, jobs, new Turns(HANGS_RETRIED))) {
      if (invocation.has(RECORD)) {
        for (Suite suite : Recorder.recordable(settings, suites)) {
          Recorder.record(examiner, settings, suite)
              .forEach(file -> System.out.println("wrote " + file));
        }
        suites = chosen(settings, invocation);
      }
      boolean untilFailure =
          invocation.operands().isEmpty() && !settings.has(Key.LAB) && !settings.has(Key.SUITE);
      return test(examiner, suites, failures, untilFailure) ? 0 : Stop.REJECTED;
    }
  }

  private static List<Suite> chosen(Settings settings, Invocation invocation) throws IOException {
    List<Suite> suites = settings.suites();
    List<String> words = invocation.operands();
    for (String word : words) {
      if (word.matches("[1-9]") && !settings.has(Key.SUITE)) {
        throw invocation.misuse(
            "write --lab " + word + " for a lab; a bare word picks tests by name");
      }
      if (suites.stream().allMatch(suite -> named(suite, List.of(word)).isEmpty())) {
        throw invocation.misuse("no test has " + word + " in its name");
      }
    }
    return words.isEmpty()
        ? suites
        : suites.stream().map(suite -> named(suite, words)).filter(s -> !s.isEmpty()).toList();
  }

  private static Suite named(Suite suite, List<String> words) {
    return suite.only(
        test -> words.stream().anyMatch((suite.name() + "/" + test.name() + ".tau")::contains));
  }

  private static boolean test(
      Examiner examiner, List<Suite> suites, Evidence failures, boolean untilFailure)
      throws IOException {
    int failed = 0;
    int total = 0;
    for (Suite suite : suites) {
      SuiteResult result;
      try (Progress progress = new Progress(suite.name(), suite.exercises().size())) {
        result = examiner.examine(suite, failures, verdict -> progress.step(verdict.passed()));
      }
      System.out.print(Feedback.notes(result.asStudentSeesIt(), failed == 0 ? EXPLAINED : 0));
      System.out.println(Feedback.summary(result));
      total += result.verdicts().size();
      failed += result.verdicts().size() - result.passed();
      if (failed > 0 && untilFailure) {
        break;
      }
    }
    if (failed > 0) {
      System.out.println("\n" + failed + " of " + total + " failed; see " + failures.shown());
    }
    return failed == 0;
  }
}
