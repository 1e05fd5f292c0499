package tau.grader.judge;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.grader.process.ProcessOutcome;
import tau.grader.suite.Exercise;
import tau.grader.suite.ExpectedFault;

/** Tells a proper rejection of a faulty program from a wrong one, and from a crash. */
final class Rejections {
  /** From here on, a status is a shell's word for a missing command or a signal. */
  private static final int FIRST_ABNORMAL_STATUS = 126;

  /** How the usual languages report an exception that nothing caught. */
  private static final Pattern CRASH =
      Pattern.compile(
          String.join(
              "|",
              "^Exception in thread \"",
              "^Error: Could not find or load main class",
              "^Traceback \\(most recent call last\\)",
              "^thread '.*'.* panicked at",
              "^panic: ",
              "^Fatal error: exception",
              "^Unhandled exception",
              "^CallStack \\(from HasCallStack\\)",
              "Non-exhaustive patterns in",
              "^Node\\.js v\\d"),
          Pattern.MULTILINE);

  /** The JVM prints this before a compiler in Java can print anything. */
  private static final Pattern JVM_NOTICE = Pattern.compile("(NOTE: )?Picked up \\w+_OPTIONS: .*");

  private Rejections() {}

  static boolean isCrash(ProcessOutcome outcome) {
    return outcome.status() < 0
        || outcome.status() >= FIRST_ABNORMAL_STATUS
        || CRASH.matcher(outcome.errors()).find();
  }

  /** The index of the line of standard error at which the report of a crash starts, else 0. */
  static int crashLine(ProcessOutcome outcome) {
    Matcher crash = CRASH.matcher(outcome.errors());
    return crash.find()
        ? (int) outcome.errors().substring(0, crash.start() + 1).lines().count() - 1
        : 0;
  }

  /** "crashed", and with what. */
  static String crash(ProcessOutcome outcome) {
    String first = outcome.errors().lines().skip(crashLine(outcome)).findFirst().orElse("");
    String cause = first.replaceFirst("^Exception in thread \".*?\" (java\\.\\w+\\.)?", "");
    return "crashed" + (cause.isBlank() ? ", with status " + outcome.status() : ": " + cause);
  }

  /** A compiler that echoes its Jasmin has not said what the strings and comments there say. */
  static boolean says(ProcessOutcome outcome, String text) {
    return text.isEmpty()
        || Stream.of(outcome.output(), outcome.errors())
            .flatMap(String::lines)
            .anyMatch(line -> line.contains(text) && !line.matches("\\s*(ldc|;).*"));
  }

  /** Whether the command said one of the texts by which its course turns a program down. */
  static boolean saysRefusal(Exercise exercise, ProcessOutcome outcome) {
    return exercise.protocol().refusals().stream()
        .anyMatch(text -> says(outcome, text) && !exercise.test().program().contains(text));
  }

  /** What is wrong with the way that a compiler, which exited, answered a faulty program. */
  static Optional<String> fault(Exercise exercise, Path source, ProcessOutcome outcome) {
    String saying = exercise.protocol().saying();
    if (!saying.isEmpty() && says(outcome, saying)) {
      return Optional.empty();
    }
    List<ExpectedFault> expected = exercise.test().errors();
    String lines =
        expected.stream().map(fault -> "" + fault.line()).collect(Collectors.joining(" or "));
    if (outcome.succeeded() && !saysRefusal(exercise, outcome)) {
      String where = exercise.isTau() ? " on line " + lines : "";
      return Optional.of("the compiler accepted a program that has an error" + where);
    }
    Optional<Integer> line = exercise.isTau() ? lineNamed(source, outcome) : Optional.empty();
    if (line.isEmpty() && isCrash(outcome)) {
      return Optional.of("where it should report an error, the compiler " + crash(outcome));
    }
    if (!saying.isEmpty()) {
      return Optional.of("the compiler rejected the program, but did not say " + saying);
    }
    if (!exercise.isTau()) {
      return outcome.succeeded()
          ? Optional.of("the compiler reported an error, but exited with status 0")
          : Optional.empty();
    }
    if (outcome.status() != 1) {
      return Optional.of("the compiler " + outcome.summary() + ", but an error has status 1");
    }
    if (line.isEmpty()) {
      return Optional.of("the first line on standard error does not start with FILE:LINE:");
    }
    return expected.stream().anyMatch(fault -> fault.line() == line.get())
        ? Optional.empty()
        : Optional.of("the compiler reported line " + line.get() + ", not line " + lines);
  }

  /** The file may be named as it was given, or by any path that ends in its name. */
  private static Optional<Integer> lineNamed(Path source, ProcessOutcome outcome) {
    String first =
        outcome.errors().lines().dropWhile(JVM_NOTICE.asMatchPredicate()).findFirst().orElse("");
    String name = Pattern.quote(String.valueOf(source.getFileName()));
    Matcher place = Pattern.compile("(?:.*?[/\\\\])??" + name + ":(\\d{1,9}):").matcher(first);
    return place.lookingAt() ? Optional.of(Integer.valueOf(place.group(1))) : Optional.empty();
  }
}
