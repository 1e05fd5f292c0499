package tau.grader.judge;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Ending;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Scratch;
import tau.grader.runner.Job;
import tau.grader.runner.Profile;
import tau.grader.runner.ProgramRunner;
import tau.grader.suite.Budget;
import tau.grader.suite.Exercise;
import tau.grader.suite.Phase;
import tau.grader.suite.Protocol;
import tau.grader.suite.Run;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.workbench.link.ClassPath;

/** Puts one test at a time to a compiler: compiles, assembles, runs and compares. */
final class Judge implements Closeable {
  private final @Nullable WarmCompiler warm;
  private final Compiler compiler;
  private final ClassPath library;
  private final ProgramRunner runner;
  private final Scratch scratch;
  private final Desk desk;

  Judge(Compiler compiler, ClassPath library, Limits limits) throws IOException {
    this.warm =
        compiler instanceof CommandCompiler command && command.canBeKeptWarm()
            ? new WarmCompiler(command)
            : null;
    this.compiler = warm != null ? warm : compiler;
    this.library = library;
    this.runner = new ProgramRunner(library.entries(), limits, compiler.sandbox());
    this.scratch = new Scratch();
    this.desk = new Desk(scratch.folder());
  }

  /**
   * With {@code confirm}, a test that loses anything in a warm JVM is judged again as a process.
   */
  Verdict judge(Exercise exercise, Evidence evidence, boolean confirm) throws IOException {
    return warm == null
        ? judge(exercise, evidence)
        : warm.judge(() -> judge(exercise, evidence), confirm);
  }

  private Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    long start = System.nanoTime();
    evidence.clear();
    Failures failures = new Failures(exercise, evidence, library.entries());
    boolean interpreted =
        exercise.protocol().phase() == Phase.INTERPRET && !exercise.test().mustBeRejected();
    Verdict verdict =
        interpreted ? interpret(exercise, failures) : compile(exercise, evidence, failures);
    return verdict.taking(NANOSECONDS.toMillis(System.nanoTime() - start));
  }

  private Verdict compile(Exercise exercise, Evidence evidence, Failures failures)
      throws IOException {
    Protocol protocol = exercise.protocol();
    Path source = handOver(exercise, List.of());
    ProcessOutcome compiled = compiler.compile(source, desk);
    if (!compiled.exited()) {
      Kind unfinished = exercise.test().mustBeRejected() ? Kind.NOT_REJECTED : Kind.NOT_COMPILED;
      Kind kind = compiled.timedOut() ? Kind.COMPILER_TIMED_OUT : unfinished;
      return failures.ofCompiler(kind, "the compiler " + compiled.summary(), source, compiled);
    }
    if (exercise.test().mustBeRejected()) {
      Optional<String> fault = Rejections.fault(exercise, source, compiled);
      return fault.isPresent()
          ? failures.ofCompiler(Kind.NOT_REJECTED, fault.get(), source, compiled)
          : Verdict.passed(exercise.name(), Kind.REJECTED);
    }
    if (!compiled.succeeded() || Rejections.saysRefusal(exercise, compiled)) {
      String did =
          Rejections.isCrash(compiled) ? Rejections.crash(compiled) : "rejected a valid program";
      return failures.ofCompiler(Kind.NOT_COMPILED, "the compiler " + did, source, compiled);
    }
    if (protocol.phase() != Phase.COMPILE) {
      String reason = "the compiler did not say " + protocol.saying();
      return Rejections.says(compiled, protocol.saying())
          ? Verdict.passed(exercise.name(), Kind.ACCEPTED)
          : failures.ofCompiler(Kind.NOT_COMPILED, reason, source, compiled);
    }
    Product product = Product.of(exercise, compiled.output(), desk, library, evidence);
    if (product.isEmpty()) {
      String reason = "the compiler exited with status 0, but gave no Jasmin";
      return failures.ofCompiler(Kind.NOT_COMPILED, reason, source, compiled);
    }
    return run(exercise, product, failures);
  }

  /** The student's command makes each run itself. */
  private Verdict interpret(Exercise exercise, Failures failures) throws IOException {
    for (Run run : exercise.test().runs()) {
      Path source = handOver(exercise, run.arguments());
      desk.input(run.input());
      ProcessOutcome outcome = compiler.compile(source, desk);
      Kind kind = outcome.timedOut() ? Kind.COMPILER_TIMED_OUT : compare(exercise, run, outcome);
      if (kind != Kind.RAN) {
        boolean refused = !outcome.succeeded() || Rejections.saysRefusal(exercise, outcome);
        boolean wrongly = refused && run.failure().isEmpty() && outcome.exited();
        return failures.ofInterpreter(wrongly ? Kind.NOT_COMPILED : kind, source, run, outcome);
      }
    }
    return Verdict.passed(exercise.name(), exercise.expectsRefusal() ? Kind.REJECTED : Kind.RAN);
  }

  private Path handOver(Exercise exercise, List<String> arguments) throws IOException {
    desk.clear();
    desk.words(exercise.protocol().options(), arguments);
    return exercise.copyInto(desk.inbox());
  }

  private Verdict run(Exercise exercise, Product product, Failures failures) throws IOException {
    Map<String, byte[]> classes;
    try {
      classes = product.classes();
    } catch (Rejection rejection) {
      return failures.ofAssembly(product, rejection.diagnostics());
    } catch (RuntimeException | StackOverflowError e) {
      // One student's strange Jasmin must not end the grading of a class.
      Span whole = Span.wholeFile(product.listings().get(0).name());
      return failures.ofAssembly(
          product, List.of(Diagnostic.error(whole, "cannot assemble: " + e)));
    }
    for (Run run : exercise.test().runs()) {
      ProcessOutcome outcome = runner.run(job(exercise, classes, run, List.of())).outcome();
      Kind kind = compare(exercise, run, outcome);
      if (kind != Kind.RAN) {
        return failures.ofRun(kind, product, run, outcome);
      }
    }
    return exercise.budget().isPresent()
        ? count(exercise, exercise.budget().get(), product)
        : Verdict.passed(exercise.name(), Kind.RAN);
  }

  private static Kind compare(Exercise exercise, Run run, ProcessOutcome outcome) {
    if (outcome.ending() == Ending.NOT_STARTED) {
      return Kind.INVALID_CODE;
    }
    if (outcome.timedOut()) {
      return Kind.PROGRAM_TIMED_OUT;
    }
    String saying = exercise.protocol().saying();
    boolean failed = saying.isEmpty() ? !outcome.succeeded() : Rejections.says(outcome, saying);
    if (!outcome.exited() || failed != run.failure().isPresent()) {
      return Kind.WRONG_ENDING;
    }
    Outputs outputs = Outputs.compare(exercise.protocol(), run.output(), outcome.output());
    // In other courses, the report of a failure may follow on standard output.
    boolean reported =
        failed && !exercise.isTau() && outputs.differing() == outputs.wanted().size();
    return outputs.differing() < 0 || reported ? Kind.RAN : Kind.WRONG_OUTPUT;
  }

  /** The JVM has found the code right; the VM now says what it costs. */
  private Verdict count(Exercise exercise, Budget budget, Product product) throws IOException {
    Profile profile = Profile.NONE;
    for (Run run : exercise.test().runs()) {
      ProgramRunner.Result result = runner.run(job(exercise, Map.of(), run, product.texts()));
      ProcessOutcome outcome = result.outcome();
      if (compare(exercise, run, outcome) != Kind.RAN) {
        String why = outcome.errors().lines().findFirst().orElse("it " + outcome.summary());
        Kind kind = outcome.timedOut() ? Kind.PROGRAM_TIMED_OUT : Kind.RAN;
        return Verdict.noCredit(exercise.name(), kind, "the VM could not count this run: " + why);
      }
      profile = profile.plus(result.profile());
    }
    long executed = profile.total();
    String counts =
        String.format(
            Locale.ROOT,
            "%,d instructions (plain %,d, target %,d)",
            executed,
            budget.plain(),
            budget.target());
    double credit = budget.credit(executed);
    return new Verdict(
        exercise.name(), Kind.RAN, credit, counts, credit < 1 ? profile.table() : "", "");
  }

  private static Job job(
      Exercise exercise, Map<String, byte[]> classes, Run run, List<String> counted) {
    return new Job(classes, exercise.mainClass(), run.arguments(), run.input(), counted);
  }

  @Override
  public void close() {
    try (scratch;
        runner) {
      if (warm != null) {
        warm.close();
      }
    }
  }
}
