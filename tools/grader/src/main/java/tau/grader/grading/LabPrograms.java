package tau.grader.grading;

import tau.grader.suite.Exercise;
import tau.parser.Parser;
import tau.source.Rejection;
import tau.source.Source;

/** Picks the labs' tests for a parser alone. The autograder has no parser, and never loads this. */
final class LabPrograms {
  private LabPrograms() {}

  /** A program whose mistake only a checker can find says nothing of a parser, either way. */
  static boolean testsSyntax(Exercise exercise) {
    try {
      Parser.parse(Source.of(exercise.fileName(), exercise.test().program()));
      return !exercise.test().mustBeRejected();
    } catch (Rejection syntaxError) {
      return true;
    }
  }
}
