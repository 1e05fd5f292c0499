package tau.grader.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.host.SourceFiles;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/**
 * Reads a test: a Tau program with its expectations in line comments.
 *
 * <pre>
 * // args: 10 "two words"   starts a run; a file with no such line has one run
 * // input: text            a line of the run's standard input
 * // expect: text           a line of its standard output
 * // fails[: cause]         it then ends with a non-zero exit
 * // error[: words]         the program must be rejected, and may be at this line
 * </pre>
 */
public final class TestReader {
  private static final String NO_BREAK_SPACE = "\u00a0";

  /** A line comment, something in which two slashes start none, or a no-break space. */
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "//[^\r\n]*",
              "/\\*(?s:.*?)\\*/",
              "'\\\\?[\"\u00a0]'",
              NO_BREAK_SPACE,
              "\"[^\"\\\\\r\n]*+(?:\\\\.[^\"\\\\\r\n]*+)*+\""));

  private static final Pattern DIRECTIVE =
      Pattern.compile("(?s)//\\h*(args|input|expect|fails|error)(?::\\h?(.*)|\\h*)");

  private static final Pattern NEARLY_A_DIRECTIVE =
      Pattern.compile("(?i)//\\h*(arg|argument|input|output|expect|expected|fail|error)s?\\h*:");

  private final Source source;
  private final List<Draft> runs = new ArrayList<>();
  private final List<ExpectedFault> errors = new ArrayList<>();

  private static final class Draft {
    Optional<List<String>> arguments = Optional.empty();
    final StringBuilder input = new StringBuilder();
    final StringBuilder output = new StringBuilder();
    Optional<ExpectedFault> failure = Optional.empty();

    /** The comments that say what the run is given, and what it must print. */
    final List<Span> given = new ArrayList<>();

    final List<Span> expected = new ArrayList<>();

    Run run() {
      return new Run(arguments.orElse(List.of()), input.toString(), output.toString(), failure);
    }
  }

  private TestReader(Source source) {
    this.source = source;
    runs.add(new Draft());
  }

  public static TestCase read(Path file) {
    return read(text(file));
  }

  public static TestCase read(Source source) {
    return new TestReader(source).test();
  }

  /** The text of a test, in which the runs with these indices expect that output and failure. */
  public static String expecting(Source source, Map<Integer, Run> changed) {
    TestReader reader = new TestReader(source);
    reader.test();
    String lineEnd = source.text().contains("\r\n") ? "\r\n" : "\n";
    StringBuilder text = new StringBuilder(source.text());
    if (!source.text().endsWith("\n")) {
      text.append(lineEnd);
    }
    // From the end, so that an edit moves nothing that is still to be edited.
    for (int index = reader.runs.size() - 1; index >= 0; index--) {
      Run run = changed.get(index);
      if (run != null) {
        Draft old = reader.runs.get(index);
        List<String> comments =
            Lists.map(
                run.output().lines().toList(),
                line -> line.isEmpty() ? "// expect:" : "// expect: " + line);
        if (run.failure().isPresent() && old.failure.isEmpty()) {
          comments.add("// fails");
        }
        reader.replace(old, Lists.join("", comments, line -> line + lineEnd), text);
      }
    }
    return text.toString();
  }

  /** The new comments take the place of the first old one, else follow the run's other ones. */
  private void replace(Draft run, String comments, StringBuilder text) {
    int place = text.length();
    if (!run.given.isEmpty()) {
      place = text.indexOf("\n", run.given.get(run.given.size() - 1).end()) + 1;
    }
    for (int i = run.expected.size() - 1; i >= 0; i--) {
      Span code = codeBefore(run.expected.get(i));
      int end = run.expected.get(i).end();
      if (code.text().isEmpty()) {
        text.delete(code.start(), text.indexOf("\n", end) + 1);
        place = code.start();
      } else {
        text.delete(code.end(), end);
        place = text.indexOf("\n", code.end()) + 1;
      }
    }
    text.insert(place, comments);
  }

  /** Reads any file that an instructor writes. */
  public static Source text(Path file) {
    Source source = SourceFiles.read(file.toString());
    if (source.text().indexOf('\0') >= 0) {
      throw Diagnostic.error(Span.wholeFile(source.name()), "this file is UTF-16, or is not text")
          .hint("save it as UTF-8")
          .rejection();
    }
    return source;
  }

  static String withLineFeeds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  private TestCase test() {
    String text = source.text();
    StringBuilder program = new StringBuilder();
    int copied = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      Matcher directive = DIRECTIVE.matcher(token.group());
      if (directive.matches()) {
        Span comment = source.span(token.start(), token.end());
        follow(directive.group(1), Objects.requireNonNullElse(directive.group(2), ""), comment);
        program.append(text, copied, Math.max(copied, codeBefore(comment).end()));
        copied = comment.end();
      } else if (NEARLY_A_DIRECTIVE.matcher(token.group()).lookingAt()) {
        System.err.println(
            source.name()
                + ":"
                + source.line(token.start())
                + ": warning: this is only a comment;"
                + " a test's lines are `// args:`, `// input:`, `// expect:`, `// fails` and `// error`");
      } else if (token.group().equals(NO_BREAK_SPACE)) {
        program.append(text, copied, token.start()).append(' ');
        copied = token.end();
      }
    }
    program.append(text, copied, text.length());
    List<Run> all = errors.isEmpty() ? Lists.map(runs, Draft::run) : List.of();
    return new TestCase(source, withLineFeeds(program.toString()), all, List.copyOf(errors));
  }

  private void follow(String directive, String text, Span comment) {
    Draft run = runs.get(runs.size() - 1);
    switch (directive) {
      case "args" -> {
        if (run.arguments.isPresent()) {
          run = new Draft();
          runs.add(run);
        }
        run.arguments = Optional.of(CommandWords.split(text));
        run.given.add(comment);
      }
      case "input" -> {
        run.input.append(text).append('\n');
        run.given.add(comment);
      }
      case "expect" -> {
        run.output.append(text).append('\n');
        run.expected.add(comment);
      }
      case "fails" -> {
        int line = codeBefore(comment).text().isEmpty() ? ExpectedFault.ANYWHERE : comment.line();
        run.failure = Optional.of(new ExpectedFault(line, text.strip()));
      }
      default -> errors.add(new ExpectedFault(comment.line(), text.strip()));
    }
  }

  /** What stands before a comment on its line, without the space between the two. */
  private Span codeBefore(Span comment) {
    int start = source.lineSpan(comment.line()).start();
    return source.span(
        start, start + source.span(start, comment.start()).text().stripTrailing().length());
  }
}
