package tau.grader.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tau.grader.process.Folders;
import tau.source.Source;

/**
 * Reads tests in any source language: {@code good/NAME.ext} must run, with the {@code .args},
 * {@code .input} and {@code .output} beside it, and {@code bad/NAME.ext} must be rejected.
 */
public final class GoodAndBad {
  private static final String ARGS = ".args";
  private static final String INPUT = ".input";
  private static final String OUTPUT = ".output";

  private GoodAndBad() {}

  static List<Exercise> read(Path suite) throws IOException {
    List<Exercise> exercises = new ArrayList<>();
    for (Path file : programs(suite.resolve("good"))) {
      List<String> arguments = CommandWords.split(beside(file, ARGS));
      Run run = new Run(arguments, beside(file, INPUT), beside(file, OUTPUT), Optional.empty());
      exercises.add(exercise(suite, file, List.of(run), List.of()));
    }
    for (Path file : programs(suite.resolve("bad"))) {
      exercises.add(
          exercise(suite, file, List.of(), List.of(new ExpectedFault(ExpectedFault.ANYWHERE, ""))));
    }
    return exercises;
  }

  /** The file that holds what a good program prints. */
  public static Path outputOf(Path program) {
    return Path.of(program + OUTPUT);
  }

  private static Exercise exercise(
      Path suite, Path file, List<Run> runs, List<ExpectedFault> errors) {
    Source source = TestReader.text(file);
    String name = suite.relativize(file).toString().replace('\\', '/');
    TestCase test = new TestCase(source, source.text(), runs, errors);
    return new Exercise(name, test, Optional.of(file), Optional.empty());
  }

  private static List<Path> programs(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    return Folders.contents(folder).stream()
        .filter(GoodAndBad::isProgram)
        .map(folder::resolve)
        .toList();
  }

  /** Leaves out what editors and earlier runs leave in a folder of tests, and notes about it. */
  private static boolean isProgram(Path relative) {
    String name = String.valueOf(relative.getFileName());
    return Stream.of(relative.toString(), name).noneMatch(each -> each.startsWith("."))
        && !name.startsWith("README")
        && Stream.of(ARGS, INPUT, OUTPUT, "~", ".j", ".class").noneMatch(name::endsWith);
  }

  private static String beside(Path program, String suffix) {
    Path file = Path.of(program + suffix);
    return Files.exists(file) ? TestReader.withLineFeeds(TestReader.text(file).text()) : "";
  }
}
