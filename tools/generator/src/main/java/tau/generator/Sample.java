package tau.generator;

import java.util.List;
import java.util.Optional;
import tau.lexer.Lexer;
import tau.runtime.Stop;
import tau.source.Source;

/**
 * A program that is well typed and ends, with one run of it on the reference interpreter; or else
 * one with a mistake, which has no run.
 */
public record Sample(
    String text,
    List<String> arguments,
    String input,
    Behaviour expected,
    Optional<Mistake> mistake) {
  /** The file name in the message of a failure. */
  public static final String FILE = "sample.tau";

  public Sample(String text, List<String> arguments, String input, Behaviour expected) {
    this(text, arguments, input, expected, Optional.empty());
  }

  static Sample faulty(String text, Mistake mistake) {
    return new Sample(
        text, List.of(), "", new Behaviour("", "", Stop.REJECTED), Optional.of(mistake));
  }

  public Source source() {
    return Source.of(FILE, text);
  }

  /** Its length, without comments and layout. */
  public int tokens() {
    return Lexer.scan(source()).tokens().size();
  }

  /** The same run of another text, if that is a program too, and ends. */
  public Optional<Sample> withText(String other) {
    return Reference.ifValid(other, Dialect.WHOLE).flatMap(valid -> valid.run(arguments, input));
  }

  /** The program with its run in comments, as the test suites hold them. */
  public String asTest() {
    StringBuilder test = new StringBuilder(text);
    if (mistake.isPresent()) {
      int end = source().lineSpan(mistake.get().line()).end();
      return test.insert(end, " // error: " + mistake.get().message()).toString();
    }
    if (!arguments.isEmpty()) {
      test.append("// args: ").append(String.join(" ", arguments)).append('\n');
    }
    input.lines().forEach(line -> test.append("// input: ").append(line).append('\n'));
    expected.output().lines().forEach(line -> test.append("// expect: ").append(line).append('\n'));
    return test + (expected.status() == 0 ? "" : "// fails\n");
  }
}
