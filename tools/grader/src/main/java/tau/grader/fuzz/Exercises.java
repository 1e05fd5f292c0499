package tau.grader.fuzz;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tau.generator.Behaviour;
import tau.generator.Dialect;
import tau.generator.Oracle;
import tau.generator.Sample;
import tau.grader.suite.Exercise;
import tau.grader.suite.ExpectedFault;
import tau.grader.suite.Run;
import tau.grader.suite.TestCase;
import tau.runtime.Stop;

/** Turns the generator's samples into the judge's exercises, and back. */
final class Exercises {
  private Exercises() {}

  /** A mistake must be reported on the line that the toolkit's own compiler names. */
  static Exercise exact(Sample sample) {
    return of(sample, sample.mistake().stream().mapToInt(mistake -> mistake.line()));
  }

  /** Any line will do for a mistake: in a large construct, good compilers differ on it. */
  static Exercise lenient(Sample sample) {
    int lines = sample.mistake().isPresent() ? sample.source().lineCount() : 0;
    return of(sample, IntStream.rangeClosed(1, lines));
  }

  private static Exercise of(Sample sample, IntStream errorLines) {
    List<ExpectedFault> errors = errorLines.mapToObj(line -> new ExpectedFault(line, "")).toList();
    Optional<ExpectedFault> failure =
        sample.expected().status() == 0 ? Optional.empty() : Optional.of(ExpectedFault.ANY);
    Run run = new Run(sample.arguments(), sample.input(), sample.expected().output(), failure);
    List<Run> runs = errors.isEmpty() ? List.of(run) : List.of();
    return Exercise.of("fuzz", new TestCase(sample.source(), sample.text(), runs, errors));
  }

  /** One for each run of a written test. A test of a syntax error has none: it has no tree. */
  static List<Sample> samples(Exercise exercise, Dialect dialect) {
    String text = exercise.test().program();
    if (exercise.test().mustBeRejected()) {
      return Oracle.faulty(text, dialect).stream().toList();
    }
    return exercise.test().runs().stream()
        .map(run -> new Sample(text, run.arguments(), run.input(), expectedOf(run)))
        .toList();
  }

  private static Behaviour expectedOf(Run run) {
    return new Behaviour(run.output(), "", run.failure().isPresent() ? Stop.FAILED : 0);
  }
}
