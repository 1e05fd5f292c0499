package tau.grader.judge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Ending;
import tau.grader.process.Limits;
import tau.grader.process.Outcome;
import tau.grader.process.Scratch;
import tau.grader.runner.Job;
import tau.grader.runner.ProgramRunner;
import tau.grader.suite.Budget;
import tau.grader.suite.Exercise;
import tau.grader.suite.Run;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Span;
import tau.workbench.link.ClassPath;

/** Puts one test at a time to a compiler: compiles, assembles, runs and compares. */
final class Judge implements Closeable {
  private final Compiler compiler;
  private final ClassPath library;
  private final ProgramRunner runner;
  private final Scratch scratch;

  Judge(Compiler compiler, ClassPath library, Limits limits) throws IOException {
    this.compiler = compiler;
    this.library = library;
    this.runner = new ProgramRunner(library.entries(), limits);
    this.scratch = new Scratch();
  }

  Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    evidence.clear();
    Desk desk = new Desk(scratch.folder());
    desk.clear();
    Path source = exercise.copyInto(desk.inbox());
    Outcome compiled = compiler.compile(source, desk);
    Failures failures = new Failures(exercise, evidence, library.entries());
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
    if (!compiled.succeeded()) {
      String reason =
          Rejections.isCrash(compiled)
              ? "the compiler crashed, with status " + compiled.status()
              : "the compiler rejected a valid program";
      return failures.ofCompiler(Kind.NOT_COMPILED, reason, source, compiled);
    }
    Product product = Product.of(exercise, compiled.output(), desk, library, evidence);
    if (product.isEmpty()) {
      String reason = "the compiler exited with status 0, but gave no Jasmin";
      return failures.ofCompiler(Kind.NOT_COMPILED, reason, source, compiled);
    }
    return run(exercise, product, failures);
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
      Outcome outcome = runner.run(job(exercise, classes, run, List.of())).outcome();
      Kind kind = compare(run, outcome);
      if (kind != Kind.RAN) {
        return failures.ofRun(kind, product, run, outcome);
      }
    }
    return exercise.budget().isPresent()
        ? count(exercise, exercise.budget().get(), product)
        : Verdict.passed(exercise.name(), Kind.RAN);
  }

  private static Kind compare(Run run, Outcome outcome) {
    if (outcome.ending() == Ending.NOT_STARTED) {
      return Kind.INVALID_CODE;
    }
    if (outcome.timedOut()) {
      return Kind.PROGRAM_TIMED_OUT;
    }
    if (!outcome.exited() || outcome.succeeded() == run.failure().isPresent()) {
      return Kind.WRONG_ENDING;
    }
    boolean same = run.output().lines().toList().equals(outcome.output().lines().toList());
    return same ? Kind.RAN : Kind.WRONG_OUTPUT;
  }

  /** The JVM has found the code right; the VM now says what it costs. */
  private Verdict count(Exercise exercise, Budget budget, Product product) throws IOException {
    long executed = 0;
    for (Run run : exercise.test().runs()) {
      ProgramRunner.Result result = runner.run(job(exercise, Map.of(), run, product.texts()));
      Outcome outcome = result.outcome();
      if (compare(run, outcome) != Kind.RAN) {
        String why = outcome.errors().lines().findFirst().orElse("it " + outcome.summary());
        Kind kind = outcome.timedOut() ? Kind.PROGRAM_TIMED_OUT : Kind.RAN;
        return Verdict.noCredit(exercise.name(), kind, "the VM could not count this run: " + why);
      }
      executed += result.instructions();
    }
    String counts =
        String.format(
            Locale.ROOT,
            "%,d instructions (plain %,d, target %,d)",
            executed,
            budget.plain(),
            budget.target());
    return new Verdict(exercise.name(), Kind.RAN, budget.credit(executed), counts, "", "");
  }

  private static Job job(
      Exercise exercise, Map<String, byte[]> classes, Run run, List<String> counted) {
    return new Job(classes, exercise.mainClass(), run.arguments(), run.input(), counted);
  }

  @Override
  public void close() {
    try (scratch) {
      runner.close();
    }
  }
}
