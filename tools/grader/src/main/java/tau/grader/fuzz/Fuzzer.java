package tau.grader.fuzz;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.generator.Sample;
import tau.generator.Shrinker;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Panel;
import tau.grader.judge.Verdict;
import tau.grader.process.Limits;
import tau.grader.process.Parallel;
import tau.grader.process.Scratch;
import tau.grader.suite.Exercise;
import tau.grader.suite.ExpectedFault;
import tau.grader.suite.Run;
import tau.grader.suite.TestCase;

/** Looks for a small program on which a compiler and the reference interpreter disagree. */
public final class Fuzzer implements Closeable {
  /** How many programs a run tries unless it is told. */
  public static final int USUAL_COUNT = 500;

  private static final int BATCH = 16;
  private static final int FIRST_SIZE = 6;
  private static final int LAST_SIZE = 200;

  /** A random program ends in milliseconds, and shrinking an endless loop waits this many times. */
  private static final Duration SHORT_TIME = Duration.ofSeconds(1);

  private final Dialect dialect;
  private final Panel patient;
  private final Panel hasty;
  private final Scratch scratch = new Scratch();

  /** A program, and how the compiler did on it. */
  public record Trial(Sample sample, Verdict verdict) {}

  public Fuzzer(Compiler compiler, int lab, Limits limits) throws IOException {
    Limits brief = new Limits(SHORT_TIME, limits.memoryMegabytes(), limits.outputMegabytes());
    this.dialect = Dialect.lab(lab);
    this.patient = new Panel(compiler, List.of(), limits);
    this.hasty = new Panel(compiler, List.of(), brief);
  }

  /** Tries ever larger programs, so that the first to fail needs little shrinking. */
  public Optional<Trial> search(long seed, int count, int threads, Consumer<Verdict> listener)
      throws IOException {
    for (int first = 0; first < count; first += BATCH) {
      // The interpreter borrows the standard streams, so nothing else runs while these are made.
      List<Sample> batch =
          IntStream.range(first, Math.min(count, first + BATCH))
              .mapToObj(n -> Generator.generate((seed << 32) + n, dialect, size(n)))
              .toList();
      Optional<Trial> failed =
          Parallel.map(batch, threads, sample -> attempt(sample, listener)).stream()
              .filter(trial -> !trial.verdict().passed())
              .min(Comparator.comparingInt(trial -> trial.sample().text().length()));
      if (failed.isPresent()) {
        return failed;
      }
    }
    return Optional.empty();
  }

  private static int size(int number) {
    return FIRST_SIZE + number % LAST_SIZE;
  }

  private Trial attempt(Sample sample, Consumer<Verdict> listener) throws IOException {
    Verdict verdict = judge(sample, unseen());
    listener.accept(verdict);
    return new Trial(sample, verdict);
  }

  /** Keeps to the kind of failure, so as not to slip from one bug to another. */
  public Trial shrink(Trial failure, Evidence evidence, Consumer<Verdict> listener)
      throws IOException {
    Sample small =
        Shrinker.shrink(
            failure.sample(),
            dialect,
            sample -> {
              try {
                Verdict verdict = hasty.judge(exercise(sample), unseen());
                listener.accept(verdict);
                return verdict.kind() == failure.verdict().kind();
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    // A busy machine, or a compiler that varies, can make a sound program seem to fail.
    for (Sample sample : List.of(small, failure.sample())) {
      Verdict verdict = judge(sample, evidence);
      if (!verdict.passed()) {
        return new Trial(sample, verdict);
      }
    }
    return failure;
  }

  /** A program gets its full time only if the short time was not enough. */
  private Verdict judge(Sample sample, Evidence evidence) throws IOException {
    Verdict verdict = hasty.judge(exercise(sample), evidence);
    return verdict.timedOut() ? patient.judge(exercise(sample), evidence) : verdict;
  }

  private Evidence unseen() {
    return new Evidence(scratch.folder(), Path.of(Thread.currentThread().getName()));
  }

  private static Exercise exercise(Sample sample) {
    Optional<ExpectedFault> failure =
        sample.expected().status() == 0
            ? Optional.empty()
            : Optional.of(new ExpectedFault(ExpectedFault.ANYWHERE, ""));
    Run run = new Run(sample.arguments(), sample.input(), sample.expected().output(), failure);
    return Exercise.of(
        "fuzz", new TestCase(sample.source(), sample.text(), List.of(run), List.of()));
  }

  @Override
  public void close() {
    try (scratch;
        hasty) {
      patient.close();
    }
  }
}
