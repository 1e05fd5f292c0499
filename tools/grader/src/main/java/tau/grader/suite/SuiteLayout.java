package tau.grader.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tau.grader.suite.TestGroup.Fate;
import tau.host.SourceFiles;
import tau.source.Source;

/**
 * Where a course keeps its tests, in any source language, and what each must do.
 *
 * @param groups none stands for {@code good/}, which must run, and {@code bad/}, which must be
 *     rejected
 * @param extension how the name of a program ends; if it is empty, any file may be one
 */
public record SuiteLayout(
    Phase phase,
    List<TestGroup> groups,
    String extension,
    String inputSuffix,
    String outputSuffix,
    double tolerance) {
  public static final SuiteLayout DEFAULT =
      new SuiteLayout(Phase.COMPILE, List.of(), "", ".input", ".output", 0);

  private static final String ARGS = ".args";

  /** The first group that takes a file with certain options has it. */
  List<Exercise> read(Path suite) throws IOException {
    List<Path> programs = TestFiles.under(suite).stream().filter(this::isProgram).toList();
    Map<String, Exercise> exercises = new LinkedHashMap<>();
    for (TestGroup group : groups.isEmpty() ? TestGroup.GOOD_AND_BAD : groups) {
      for (String pattern : group.patterns()) {
        for (Path file : programs.stream().filter(TestGroup.matcher(pattern)).toList()) {
          String options = group.options().isEmpty() ? "" : " " + String.join(" ", group.options());
          String name = file.toString().replace('\\', '/') + options;
          exercises.computeIfAbsent(name, key -> exercise(name, suite.resolve(file), group));
        }
      }
    }
    return List.copyOf(exercises.values());
  }

  /** The protocol of a test that has its expectations in comments. */
  Protocol protocol() {
    return new Protocol(phase, List.of(), "", List.of(), tolerance, false);
  }

  private Exercise exercise(String name, Path file, TestGroup group) {
    // A faulty program may hold any bytes.
    Source source =
        group.fate() == Fate.REJECT ? SourceFiles.read(file.toString()) : TestReader.text(file);
    ExpectedFault fault = ExpectedFault.ANY;
    TestCase test =
        switch (group.fate()) {
          case ACCEPT -> new TestCase(source, source.text(), List.of(), List.of());
          case REJECT -> new TestCase(source, source.text(), List.of(), List.of(fault));
          case RUN -> new TestCase(source, source.text(), run(file, Optional.empty()), List.of());
          case FAIL ->
              new TestCase(source, source.text(), run(file, Optional.of(fault)), List.of());
        };
    Phase reach = group.fate() == Fate.ACCEPT ? Phase.CHECK : phase;
    // Only a program that runs can say that it failed.
    boolean mute = group.fate() == Fate.FAIL && (phase == Phase.PARSE || phase == Phase.CHECK);
    String saying = mute ? "" : group.saying();
    Protocol protocol =
        new Protocol(reach, group.options(), saying, refusals(), tolerance, !groups.isEmpty());
    return new Exercise(name, test, Optional.of(file), Optional.empty(), protocol);
  }

  private List<Run> run(Path file, Optional<ExpectedFault> failure) {
    List<String> arguments = CommandWords.split(text(beside(file, ARGS)));
    return List.of(
        new Run(arguments, text(beside(file, inputSuffix)), text(outputOf(file)), failure));
  }

  private List<String> refusals() {
    return groups.stream()
        .filter(group -> group.fate() != Fate.ACCEPT && !group.saying().isEmpty())
        .map(TestGroup::saying)
        .toList();
  }

  /** The file that holds what a program prints, or would hold it. */
  public Path outputOf(Path program) {
    return beside(program, outputSuffix);
  }

  /** A suffix follows the program's whole name, or stands in place of its extension. */
  private static Path beside(Path program, String suffix) {
    Path following = Path.of(program + suffix);
    Path replacing = program.resolveSibling(Exercise.baseName(program) + suffix);
    return Files.exists(following) || !Files.exists(replacing) ? following : replacing;
  }

  /** Leaves out what editors and earlier runs leave in a folder of tests, and notes about it. */
  private boolean isProgram(Path relative) {
    String name = String.valueOf(relative.getFileName());
    if (relative.toString().startsWith(".") || name.startsWith(".")) {
      return false;
    }
    if (!extension.isEmpty()) {
      return name.endsWith(extension);
    }
    return !name.startsWith("README")
        && Stream.of(ARGS, inputSuffix, outputSuffix, "~", ".j", ".class", "Thumbs.db")
            .noneMatch(name::endsWith);
  }

  private static String text(Path file) {
    return Files.exists(file) ? TestReader.withLineFeeds(TestReader.text(file).text()) : "";
  }
}
