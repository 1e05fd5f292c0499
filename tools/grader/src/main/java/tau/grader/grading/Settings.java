package tau.grader.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.grader.process.Limits;
import tau.grader.suite.CommandWords;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;
import tau.grader.suite.TestReader;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;

/** What to test and how to mark it: the lines {@code key = value} of a settings file. */
public final class Settings {
  public static final Settings DEFAULTS = new Settings(List.of());

  private static final String DEFAULT_POINTS = "10";
  private static final int BUILD_MEGABYTES = 4096;

  private final List<Line> lines;

  /** {@code suite} is the name after {@code weight.}, and is empty for the other keys. */
  private record Line(Key key, String suite, String value, Span place) {}

  private Settings(List<Line> lines) {
    this.lines = lines;
  }

  public static Settings read(Path file) {
    Source source = TestReader.text(file);
    Source spaced = Source.of(source.name(), source.text().replace('\u00a0', ' '));
    List<Line> lines = new ArrayList<>();
    for (int number = 1; number <= spaced.lineCount(); number++) {
      Span line = spaced.lineSpan(number);
      if (!line.text().isBlank() && !line.text().strip().startsWith("#")) {
        lines.addAll(parse(line, file));
      }
    }
    return new Settings(lines);
  }

  private static List<Line> parse(Span line, Path file) {
    String[] sides = line.text().split("=", 2);
    if (sides.length < 2) {
      throw Diagnostic.error(line, "expected a line such as `run-seconds = 5`").rejection();
    }
    String name = sides[0].strip();
    String value = sides[1].strip();
    String prefix = Key.WEIGHT + ".";
    String suite = name.startsWith(prefix) ? name.substring(prefix.length()) : "";
    Optional<Key> found = suite.isEmpty() ? Key.named(name) : Optional.of(Key.WEIGHT);
    if (found.isEmpty()) {
      String hint = Spelling.suggestion(name, Key.names());
      throw Diagnostic.error(line, "there is no setting " + name + hint).rejection();
    }
    Key key = found.get();
    if (!key.accepts(value)) {
      throw Diagnostic.error(line, name + " takes " + key.expected()).rejection();
    }
    if (!key.isPath()) {
      return List.of(new Line(key, suite, value, line));
    }
    try {
      return Stream.of(
              key == Key.CLASS_PATH ? value.split(File.pathSeparator) : new String[] {value})
          .map(path -> file.resolveSibling(path.replaceFirst("^\"(.*)\"$", "$1")))
          .map(path -> new Line(key, "", path.toString(), line))
          .toList();
    } catch (InvalidPathException e) {
      throw Diagnostic.error(line, "this is not a path: " + e.getReason()).rejection();
    }
  }

  /** These settings with other values for a key, if there are any. */
  public Settings with(Key key, List<String> values) {
    if (values.isEmpty()) {
      return this;
    }
    Stream<Line> given = values.stream().map(value -> new Line(key, "", value, Span.NONE));
    return new Settings(Stream.concat(without(key).lines.stream(), given).toList());
  }

  /**
   * These settings with other suites, if any are given. Open ones also replace the labs and the
   * hidden ones. A suite that goes takes its weight along.
   */
  public Settings withSuites(List<String> open, List<String> hidden) {
    Settings rest = open.isEmpty() ? this : without(Key.LAB).without(Key.HIDDEN);
    Settings other = rest.with(Key.SUITE, open).with(Key.HIDDEN, hidden);
    Set<String> gone = ownSuiteNames();
    gone.removeAll(other.ownSuiteNames());
    return new Settings(other.lines.stream().filter(line -> !gone.contains(line.suite())).toList());
  }

  private Set<String> ownSuiteNames() {
    return lines.stream()
        .filter(line -> line.key() == Key.SUITE || line.key() == Key.HIDDEN)
        .map(line -> Suite.name(Path.of(line.value()), line.key() == Key.HIDDEN))
        .collect(Collectors.toCollection(HashSet::new));
  }

  Settings without(Key key) {
    return new Settings(lines.stream().filter(line -> line.key() != key).toList());
  }

  public boolean has(Key key) {
    return !all(key).isEmpty();
  }

  List<String> all(Key key) {
    return lines.stream().filter(line -> line.key() == key).map(Line::value).toList();
  }

  /** The last value given, else the default. */
  public String value(Key key) {
    return all(key).stream().reduce((earlier, later) -> later).orElse(key.fallback());
  }

  public List<String> command(Key key) {
    return CommandWords.split(value(key));
  }

  public List<Path> classPath() {
    return all(Key.CLASS_PATH).stream().map(Path::of).toList();
  }

  /** The limits of the step whose time is set by {@code seconds}. */
  public Limits limits(Key seconds) {
    int memory = Integer.parseInt(value(Key.MEMORY_MB));
    return new Limits(
        Duration.ofMillis(Math.round(1000 * Double.parseDouble(value(seconds)))),
        seconds == Key.BUILD_SECONDS ? Math.max(BUILD_MEGABYTES, memory) : memory,
        Integer.parseInt(value(Key.OUTPUT_MB)));
  }

  /** The last of the labs to run: all of them, unless the instructor has tests of their own. */
  int lastLab() {
    return has(Key.LAB) ? Integer.parseInt(value(Key.LAB)) : has(Key.SUITE) ? 0 : Labs.COUNT;
  }

  /** The labs, then the instructor's suites, then the hidden ones. */
  public List<Suite> suites() throws IOException {
    List<Suite> suites = new ArrayList<>();
    for (int lab = 1; lab <= lastLab(); lab++) {
      suites.add(Suite.ofLab(lab));
    }
    for (Key key : List.of(Key.SUITE, Key.HIDDEN)) {
      for (String folder : all(key)) {
        suites.add(Suite.in(Path.of(folder), key == Key.HIDDEN));
      }
    }
    check(suites);
    return suites;
  }

  private void check(List<Suite> suites) {
    if (suites.isEmpty()) {
      throw Stop.usage("there is nothing to test: name a lab from 1 to 9, or a suite");
    }
    Set<String> names = new HashSet<>();
    for (Suite suite : suites) {
      if (!names.add(suite.name())) {
        throw Stop.usage("two suites are called " + suite.name() + "; rename " + suite.folder());
      }
    }
    for (Line line : lines) {
      boolean known = line.suite().matches("[1-9]?") || names.contains(line.suite());
      if (!known) {
        String hint = Spelling.suggestion(line.suite(), names);
        throw Diagnostic.error(line.place(), "there is no suite " + line.suite() + hint)
            .rejection();
      }
      if (line.key() == Key.CLASS_PATH && !new File(line.value()).exists()) {
        throw Diagnostic.error(line.place(), line.value() + " does not exist").rejection();
      }
    }
  }

  /** What a suite is worth. A lab may be named by its number alone. */
  public double points(String suite) {
    String points = DEFAULT_POINTS;
    for (Line line : lines) {
      boolean numbered = line.suite().matches("[1-9]") && suite.startsWith(line.suite() + "-");
      if (line.key() == Key.WEIGHT && (numbered || line.suite().equals(suite))) {
        points = line.value();
      }
    }
    return Double.parseDouble(points);
  }

  /** The text of a settings file. */
  @Override
  public String toString() {
    return lines.stream()
        .map(l -> l.key() + (l.suite().isEmpty() ? "" : "." + l.suite()) + " = " + l.value() + "\n")
        .collect(Collectors.joining());
  }
}
