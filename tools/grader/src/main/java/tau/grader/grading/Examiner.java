package tau.grader.grading;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Panel;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Parallel;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;

/** Puts whole suites to one compiler, several tests at a time. */
public final class Examiner implements Closeable {
  /** A compiler that hangs on this many tests, having finished none, is tried no further. */
  private static final int PATIENCE = 5;

  private final Settings settings;
  private final int lanes;
  private final Turns turns;
  private final Panel panel;
  private final AtomicInteger hangs = new AtomicInteger();
  private volatile boolean hasFinished;

  /** The verdicts on the valid programs of the latest suite that had any. */
  private List<Verdict> onValid = List.of();

  public Examiner(Compiler compiler, Settings settings, int lanes, Turns turns) {
    this.settings = settings;
    this.lanes = lanes;
    this.turns = turns;
    this.panel = new Panel(compiler, settings.classPath(), settings.limits(Key.RUN_SECONDS));
  }

  /** {@code listener} hears of each test as it ends, on any thread. */
  public SuiteResult examine(Suite suite, Evidence failures, Consumer<Verdict> listener)
      throws IOException {
    Evidence folder = failures.inside(suite.name());
    List<Verdict> verdicts =
        Parallel.map(
            suite.exercises(),
            lanes,
            exercise -> {
              Verdict verdict = judge(exercise, folder.inside(exercise.name()));
              listener.accept(verdict);
              return verdict.withoutOutput();
            });
    return new SuiteResult(
        suite.name(), suite.hidden(), settings.points(suite.name()), earned(suite, verdicts));
  }

  private Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    if (!hasFinished && hangs.get() >= PATIENCE) {
      String reason = "not tried: the compiler did not finish any of the first tests";
      return Verdict.noCredit(exercise.name(), Kind.SKIPPED, reason);
    }
    Verdict verdict = turns.take(() -> panel.judge(exercise, evidence), Verdict::timedOut);
    if (verdict.kind() == Kind.COMPILER_TIMED_OUT) {
      hangs.incrementAndGet();
    } else {
      hasFinished = true;
    }
    return verdict;
  }

  /** Rejecting is easy. It counts only for a compiler that takes half of the valid programs. */
  private List<Verdict> earned(Suite suite, List<Verdict> verdicts) {
    List<Verdict> valid = new ArrayList<>();
    for (int i = 0; i < verdicts.size(); i++) {
      if (!suite.exercises().get(i).test().mustBeRejected()) {
        valid.add(verdicts.get(i));
      }
    }
    onValid = valid.isEmpty() ? onValid : valid;
    if (2 * onValid.stream().filter(Verdict::compiled).count() >= onValid.size()) {
      return verdicts;
    }
    String reason = "a rejection counts once half of the valid programs compile";
    return verdicts.stream()
        .map(v -> v.kind() == Kind.REJECTED ? Verdict.noCredit(v.test(), Kind.SKIPPED, reason) : v)
        .toList();
  }

  @Override
  public void close() {
    panel.close();
  }
}
