package tau.grader.grading;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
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

  static final String STOPPED = "not tried: the run was stopped first";

  private final LabSettings settings;
  private final int lanes;
  private final Turns turns;
  private final Panel panel;
  private final AtomicInteger hangs = new AtomicInteger();
  private volatile boolean hasFinished;
  private volatile BooleanSupplier stopped = () -> false;

  private final Guessing guessing = new Guessing();

  public Examiner(Compiler compiler, LabSettings settings, int lanes, Turns turns) {
    this.settings = settings;
    this.lanes = lanes;
    this.turns = turns;
    this.panel = new Panel(compiler, settings.classPath(), settings.limits(Key.RUN_SECONDS));
  }

  /** No test starts while this holds. */
  public void stopWhen(BooleanSupplier condition) {
    stopped = condition;
  }

  /** {@code listener} hears of each test as it ends, on any thread. */
  public SuiteResult examine(Suite suite, Evidence failures, Consumer<Verdict> listener)
      throws IOException {
    List<Verdict> verdicts = judge(suite, failures, listener);
    return settings.result(suite.name(), suite.hidden(), guessing.discount(suite, verdicts));
  }

  /** The same for some of a suite's tests, to which the rules on a whole suite do not apply. */
  public SuiteResult examinePart(Suite part, Evidence failures, Consumer<Verdict> listener)
      throws IOException {
    return settings.result(part.name(), part.hidden(), judge(part, failures, listener));
  }

  private List<Verdict> judge(Suite suite, Evidence failures, Consumer<Verdict> listener)
      throws IOException {
    Evidence folder = failures.withCompiler(settings.command(Key.COMPILE)).inside(suite.name());
    return forEachTest(
        suite,
        exercise -> {
          Verdict verdict = judge(exercise, folder.inside(exercise.name()));
          listener.accept(verdict);
          return verdict.withoutOutput();
        });
  }

  <R> List<R> forEachTest(Suite suite, IOFunction<Exercise, R> task) throws IOException {
    return Parallel.map(suite.exercises(), lanes, task);
  }

  Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    if (stopped.getAsBoolean()) {
      return Verdict.noCredit(exercise.name(), Kind.SKIPPED, STOPPED);
    }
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

  @Override
  public void close() {
    panel.close();
  }
}
