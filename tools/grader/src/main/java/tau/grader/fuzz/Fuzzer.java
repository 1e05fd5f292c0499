package tau.grader.fuzz;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.generator.Mistakes;
import tau.generator.Sample;
import tau.generator.Shrinker;
import tau.grader.judge.Compiler;
import tau.grader.judge.Evidence;
import tau.grader.judge.Panel;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Limits;
import tau.grader.process.Parallel;
import tau.grader.process.Scratch;
import tau.grader.suite.Exercise;

/** Looks for a small program on which a compiler and the reference disagree. */
public final class Fuzzer implements Closeable {
  /** How many programs a run tries unless it is told. */
  public static final int USUAL_COUNT = 500;

  private static final int BATCH = 32;
  private static final int FIRST_SIZE = 6;
  private static final int LAST_SIZE = 200;

  /** One program in this many has a mistake. */
  private static final int FAULTY_SHARE = 4;

  /** A random program ends in milliseconds, and shrinking an endless loop waits this many times. */
  private static final Duration SHORT_TIME = Duration.ofSeconds(1);

  private final Dialect dialect;
  private final Panel patient;
  private final Panel hasty;
  private final Scratch scratch = new Scratch();

  /** A program, and how the compiler did on it. */
  public record Trial(Sample sample, Verdict verdict) {}

  public Fuzzer(Compiler compiler, int lab, Limits limits) throws IOException {
    this.dialect = Dialect.lab(lab);
    this.patient = new Panel(compiler, List.of(), limits);
    this.hasty = new Panel(compiler, List.of(), limits.withTime(SHORT_TIME));
  }

  /** Tries ever larger programs, so that the first to fail needs little shrinking. */
  public Optional<Trial> search(long seed, int count, int threads, Consumer<Verdict> listener)
      throws IOException {
    for (int first = 0; first < count; first += BATCH) {
      List<Integer> numbers =
          IntStream.range(first, Math.min(count, first + BATCH)).boxed().toList();
      // The interpreter borrows the standard streams, so nothing is judged while these are made.
      List<Sample> batch = Parallel.map(numbers, threads, number -> sample(seed, number));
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

  private Sample sample(long runSeed, int number) {
    long seed = (runSeed << 32) + number;
    Sample valid = Generator.generate(seed, dialect, FIRST_SIZE + number % LAST_SIZE);
    boolean faulty = number % FAULTY_SHARE == FAULTY_SHARE - 1;
    return faulty ? Mistakes.plant(valid, dialect, seed).orElse(valid) : valid;
  }

  private Trial attempt(Sample sample, Consumer<Verdict> listener) throws IOException {
    Verdict verdict = judge(Exercises.lenient(sample), unseen());
    listener.accept(verdict);
    return new Trial(sample, verdict);
  }

  public Trial shrink(Trial failure, Evidence evidence, Consumer<Verdict> listener)
      throws IOException {
    Sample small = smallest(failure, listener, () -> false);
    // A busy machine, or a compiler that varies, can make a sound program seem to fail.
    Optional<Trial> confirmed = confirm(small, evidence);
    return confirmed.isPresent()
        ? confirmed.get()
        : confirm(failure.sample(), evidence).orElse(failure);
  }

  /**
   * A much smaller program that fails as a written test did, if one is found before {@code enough}
   * holds.
   */
  public Optional<Trial> shrink(
      Exercise test,
      Verdict failure,
      Evidence evidence,
      Consumer<Verdict> listener,
      BooleanSupplier enough)
      throws IOException {
    for (Sample sample : Exercises.samples(test, dialect)) {
      if (failsAlike(sample, failure, listener)) {
        Sample small = smallest(new Trial(sample, failure), listener, enough);
        boolean clearlySmaller = 3 * small.tokens() <= 2 * sample.tokens();
        return clearlySmaller ? confirm(small, evidence) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  private Sample smallest(Trial failure, Consumer<Verdict> listener, BooleanSupplier enough) {
    Predicate<Sample> fails = sample -> failsAlike(sample, failure.verdict(), listener);
    return Shrinker.shrink(failure.sample(), dialect, fails, enough);
  }

  /** Keeps to the kind of failure, so as not to slip from one bug to another. */
  private boolean failsAlike(Sample sample, Verdict failure, Consumer<Verdict> listener) {
    try {
      Verdict verdict = hasty.probe(Exercises.lenient(sample), unseen());
      listener.accept(verdict);
      return verdict.kind() == failure.kind() && isCrash(verdict) == isCrash(failure);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isCrash(Verdict verdict) {
    boolean ofCompiler = verdict.kind() == Kind.NOT_COMPILED || verdict.kind() == Kind.NOT_REJECTED;
    return ofCompiler && verdict.reason().startsWith("the compiler crashed");
  }

  private Optional<Trial> confirm(Sample sample, Evidence evidence) throws IOException {
    Verdict verdict = judge(Exercises.exact(sample), evidence);
    return verdict.passed() ? Optional.empty() : Optional.of(new Trial(sample, verdict));
  }

  /** A program gets its full time only if the short time was not enough. */
  private Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    Verdict verdict = hasty.judge(exercise, evidence);
    return verdict.timedOut() ? patient.judge(exercise, evidence) : verdict;
  }

  private Evidence unseen() {
    return new Evidence(scratch.folder(), Path.of(Thread.currentThread().getName()));
  }

  @Override
  public void close() {
    try (scratch;
        hasty) {
      patient.close();
    }
  }
}
