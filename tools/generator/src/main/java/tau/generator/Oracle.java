package tau.generator;

import java.util.List;
import java.util.Optional;
import tau.checker.Analysis;
import tau.host.FileHost;
import tau.parser.Parser;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.syntax.SourceFile;

/**
 * Says what a lab's compiler must do with a program that was edited blindly. Before lab 8 a missing
 * annotation means Int, and after it is inferred, so a text counts only if both readings agree.
 */
public final class Oracle {
  private Oracle() {}

  /** Present if the text is a program of the dialect that ends on this run. */
  static Optional<Sample> valid(
      String text, List<String> arguments, String input, Dialect dialect) {
    Optional<Sample> sample = run(text, arguments, input, dialect);
    String other = sample.isEmpty() ? text : asTheLabReadsIt(text, dialect);
    if (other.equals(text)) {
      return sample;
    }
    Optional<Sample> second = run(other, arguments, input, dialect);
    return sample.filter(first -> second.isPresent() && agree(first, second.get()));
  }

  private static Optional<Sample> run(
      String text, List<String> arguments, String input, Dialect dialect) {
    return Reference.ifValid(text, dialect).flatMap(reference -> reference.run(arguments, input));
  }

  private static boolean agree(Sample one, Sample other) {
    return one.expected().output().equals(other.expected().output())
        && one.expected().status() == other.expected().status();
  }

  /** Present if the text parses and has exactly one error. */
  public static Optional<Sample> faulty(String text, Dialect dialect) {
    try {
      String other = asTheLabReadsIt(text, dialect);
      return onlyError(text)
          .filter(error -> other.equals(text) || onlyError(other).isPresent())
          .map(error -> Sample.faulty(text, new Mistake(error.span().line(), error.message())));
    } catch (Rejection syntaxError) {
      return Optional.empty();
    }
  }

  private static Optional<Diagnostic> onlyError(String text) {
    List<Diagnostic> errors = Analysis.of(Source.of(Sample.FILE, text), FileHost.DEFAULT).errors();
    return errors.size() == 1 ? Optional.of(errors.get(0)) : Optional.empty();
  }

  private static String asTheLabReadsIt(String text, Dialect dialect) {
    SourceFile file = Parser.parse(Source.of(Sample.FILE, text));
    return dialect.has(Feature.INFERENCE)
        ? text
        : Generator.print(new DefaultAnnotations().rewrite(file).declarations());
  }
}
