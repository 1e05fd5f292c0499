package tau.driver.lab;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tau.grader.fuzz.Fuzzer;
import tau.grader.grading.Examiner;
import tau.grader.grading.Key;
import tau.grader.grading.OutputRecorder;
import tau.grader.grading.Turns;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Verdict;
import tau.grader.report.Feedback;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Exercise;
import tau.grader.suite.Labs;
import tau.grader.suite.Phase;
import tau.grader.suite.Suite;

/** Runs tests on a built compiler and tells the student of them, as often as it is asked. */
final class TestSession implements AutoCloseable {
  private static final int EXPLAINED = 3;
  private static final int HANGS_RETRIED = 2;

  /** As long as a student will wait for a smaller program without having asked for one. */
  private static final Duration SHRINK_TIME = Duration.ofSeconds(3);

  private final StudentProject project;
  private final CommandCompiler compiler;
  private final Examiner examiner;
  private final BooleanSupplier outdated;

  /** Once {@code outdated} holds, a run stops and reports no more. */
  TestSession(
      StudentProject project, CommandCompiler compiler, int jobs, BooleanSupplier outdated) {
    this.project = project;
    this.compiler = compiler;
    this.outdated = outdated;
    this.examiner = new Examiner(compiler, project.settings(), jobs, new Turns(HANGS_RETRIED));
    examiner.stopWhen(outdated);
  }

  /** Writes what the tests of a suite expect, from what the compiler gives. */
  void record(Suite suite) throws IOException {
    OutputRecorder.record(examiner, project.settings(), suite)
        .forEach(file -> System.out.println("wrote " + file));
  }

  /** Runs one test alone, and says only whether it passes. */
  void preview(Suite suite, Exercise test) throws IOException {
    Suite alone = suite.only(test::equals);
    Verdict verdict = examiner.examinePart(alone, project.failures(), v -> {}).verdicts().get(0);
    if (!outdated.getAsBoolean() && !suite.hidden()) {
      String name = suite.name() + "/" + test.name();
      System.out.println(
          verdict.passed() ? "ok   " + name : "FAIL " + name + ": " + verdict.reason());
      System.out.flush();
    }
  }

  List<SuiteResult> run(TestSelection tests) throws IOException {
    List<SuiteResult> results = new ArrayList<>();
    int failed = 0;
    for (Suite suite : tests.suites()) {
      SuiteResult result = examine(suite, tests.whole());
      if (outdated.getAsBoolean()) {
        return results;
      }
      System.out.print(Feedback.notes(result.asStudentSeesIt(), failed == 0 ? EXPLAINED : 0));
      System.out.println(Feedback.summary(result));
      if (failed == 0) {
        shrinkFirstFailure(suite, result);
      }
      results.add(result);
      failed += result.failed();
      if (failed > 0 && tests.untilFailure()) {
        break;
      }
    }
    if (failed > 0) {
      int total = results.stream().mapToInt(result -> result.verdicts().size()).sum();
      System.out.println(
          "\n" + failed + " of " + total + " failed; see " + project.failures().shown());
    }
    return results;
  }

  private SuiteResult examine(Suite suite, boolean whole) throws IOException {
    try (Progress progress = new Progress(suite.name(), suite.exercises().size())) {
      Consumer<Verdict> listener = verdict -> progress.step(verdict.passed());
      return whole
          ? examiner.examine(suite, project.failures(), listener)
          : examiner.examinePart(suite, project.failures(), listener);
    }
  }

  /** Only a lab's test is shrunk, since shrinking must know which features the compiler has. */
  private void shrinkFirstFailure(Suite suite, SuiteResult result) throws IOException {
    int index = (int) result.verdicts().stream().takeWhile(Verdict::passed).count();
    int lab = labOf(suite);
    if (index == result.verdicts().size() || lab == 0) {
      return;
    }
    Exercise test = suite.exercises().get(index);
    Verdict failure = result.verdicts().get(index);
    if (failure.timedOut()
        || failure.detail().isEmpty()
        || test.protocol().phase() != Phase.COMPILE) {
      return;
    }
    Evidence folder =
        project.failures().inside(suite.name()).inside(test.name()).inside("smallest");
    Instant deadline = Instant.now().plus(SHRINK_TIME);
    BooleanSupplier enough = () -> outdated.getAsBoolean() || Instant.now().isAfter(deadline);
    Optional<Fuzzer.Trial> small;
    try (Progress progress = new Progress("smaller programs tried", 0);
        Fuzzer fuzzer = new Fuzzer(compiler, lab, project.settings().limits(Key.RUN_SECONDS))) {
      small = fuzzer.shrink(test, failure, folder, verdict -> progress.step(true), enough);
    }
    if (small.isPresent() && !outdated.getAsBoolean()) {
      String name = suite.name() + "/" + test.name() + ", made smaller";
      System.out.print("\n" + Feedback.inFull(name, small.get().verdict()));
    }
  }

  /** 0 if the suite is no lab's. */
  private static int labOf(Suite suite) {
    boolean ofLab = suite.folder().startsWith(Labs.home()) && suite.name().matches("[1-9]-.*");
    return ofLab ? suite.name().charAt(0) - '0' : 0;
  }

  @Override
  public void close() {
    examiner.close();
  }
}
