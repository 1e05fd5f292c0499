package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Scratch;
import tau.grader.suite.Exercise;
import tau.grader.suite.TestCase;
import tau.source.Source;
import tau.workbench.link.ClassPath;

/**
 * What a compiler does with one Tau program, outside any test.
 *
 * @param listings the Jasmin that it printed, else that which it left in files
 */
public record Emitted(ProcessOutcome outcome, List<Source> listings) {
  /** The compiler gets a copy, as it does of a test. */
  public static Emitted by(Compiler compiler, Source program) throws IOException {
    Exercise exercise =
        Exercise.of("", new TestCase(program, program.text(), List.of(), List.of()));
    try (Scratch scratch = new Scratch()) {
      Desk desk = new Desk(scratch.folder());
      desk.clear();
      ProcessOutcome outcome = compiler.compile(exercise.copyInto(desk.inbox()), desk);
      Evidence names = new Evidence(Path.of(""), Path.of(""));
      Product product =
          Product.of(exercise, outcome.output(), desk, new ClassPath(List.of()), names);
      return new Emitted(outcome, product.listings());
    }
  }
}
