package tau.grader.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tau.grader.judge.Verdict;
import tau.grader.process.Limits;
import tau.grader.report.SuiteResult;
import tau.grader.suite.CommandWords;
import tau.grader.suite.Labs;
import tau.grader.suite.Phase;
import tau.grader.suite.Suite;
import tau.grader.suite.SuiteLayout;
import tau.grader.suite.TestGroup;
import tau.grader.suite.TestGroup.Fate;
import tau.grader.suite.TestReader;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;
import tau.source.Spelling;
import tau.util.Lists;

/** What to test and how to mark it: the lines {@code key = value} of a settings file. */
public final class LabSettings {
  public static final LabSettings DEFAULTS = new LabSettings(List.of());

  private static final String DEFAULT_POINTS = "10";

  /** A value, then a comment. A # in quotes, within a word or before a digit starts none. */
  private static final Pattern COMMENTED =
      Pattern.compile("^((?>\"[^\"]*\"|'[^']*'|.)*?)\\h#(?!\\d).*");

  private final List<Line> lines;

  /** {@code suite} is the name after {@code weight.}, and is empty for the other keys. */
  record Line(Key key, String suite, String value, Span place) {}

  private LabSettings(List<Line> lines) {
    this.lines = lines;
  }

  public static LabSettings read(Path file) {
    Source source = TestReader.text(file);
    // Text that was pasted from a handout has its spaces and quotes.
    String plain = source.text().replace('\u00a0', ' ').replaceAll("[\u201c\u201d]", "\"");
    Source spaced = Source.of(source.name(), plain);
    List<Line> lines = new ArrayList<>();
    for (int number = 1; number <= spaced.lineCount(); number++) {
      Span line = spaced.lineSpan(number);
      if (!line.text().isBlank() && !line.text().strip().startsWith("#")) {
        lines.addAll(parse(line, file));
      }
    }
    return new LabSettings(lines);
  }

  private static List<Line> parse(Span line, Path file) {
    String[] sides = line.text().split("=", 2);
    if (sides.length < 2) {
      throw Diagnostic.error(line, "expected a line such as `run-seconds = 5`").rejection();
    }
    String name = sides[0].strip();
    String value = COMMENTED.matcher(sides[1]).replaceFirst("$1").strip();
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
    String[] paths = key == Key.CLASS_PATH ? value.split(File.pathSeparator) : new String[] {value};
    try {
      return Stream.of(paths)
          .map(path -> file.resolveSibling(path.replaceFirst("^\"(.*)\"$", "$1")))
          .map(path -> new Line(key, "", path.toString(), line))
          .toList();
    } catch (InvalidPathException e) {
      throw Diagnostic.error(line, "this is not a path: " + e.getReason()).rejection();
    }
  }

  /** These settings with other values for a key, if there are any. */
  public LabSettings with(Key key, List<String> values) {
    if (values.isEmpty()) {
      return this;
    }
    List<Line> given = Lists.map(values, value -> new Line(key, "", value, Span.NONE));
    return new LabSettings(Lists.concat(without(key::equals).lines, given));
  }

  /**
   * These settings with other suites, if any are given. Open ones also replace the labs and the
   * hidden ones. A suite that goes takes its weight along.
   */
  public LabSettings withSuites(List<String> open, List<String> hidden) {
    LabSettings rest = open.isEmpty() ? this : without(key -> key == Key.LAB || key == Key.HIDDEN);
    LabSettings other = rest.with(Key.SUITE, open).with(Key.HIDDEN, hidden);
    Set<String> gone = new HashSet<>(SuiteLoader.ownNames(this));
    gone.removeAll(SuiteLoader.ownNames(other));
    return new LabSettings(Lists.filter(other.lines, line -> !gone.contains(line.suite())));
  }

  /** These settings with one more value for a key. */
  LabSettings plus(Key key, String value) {
    return new LabSettings(Lists.concat(lines, List.of(new Line(key, "", value, Span.NONE))));
  }

  LabSettings without(Predicate<Key> dropped) {
    return new LabSettings(Lists.filter(lines, line -> !dropped.test(line.key())));
  }

  public boolean has(Key key) {
    return !all(key).isEmpty();
  }

  List<Line> lines(Key... keys) {
    return Lists.filter(lines, line -> List.of(keys).contains(line.key()));
  }

  List<String> all(Key key) {
    return Lists.map(lines(key), Line::value);
  }

  public List<Path> paths(Key... keys) {
    return Lists.map(lines(keys), line -> Path.of(line.value()));
  }

  /** The last value given, else the default. */
  public String value(Key key) {
    return has(key) ? Lists.last(all(key)) : key.fallback();
  }

  public List<String> command(Key key) {
    return CommandWords.split(value(key));
  }

  public int number(Key key) {
    return Integer.parseInt(value(key));
  }

  Duration time(Key key) {
    return Duration.ofMillis(Math.round(1000 * Double.parseDouble(value(key))));
  }

  public List<Path> classPath() {
    return paths(Key.CLASS_PATH);
  }

  /** The limits of the step whose time is set by {@code seconds}. */
  public Limits limits(Key seconds) {
    int memory = number(Key.MEMORY_MB);
    return new Limits(
        time(seconds),
        seconds == Key.BUILD_SECONDS ? Math.max(number(Key.BUILD_MB), memory) : memory,
        number(Key.OUTPUT_MB));
  }

  /** The last of the labs to run: all of them, unless the instructor has tests of their own. */
  public int lastLab() {
    return has(Key.LAB) ? number(Key.LAB) : has(Key.SUITE) ? 0 : Labs.COUNT;
  }

  public SuiteLayout layout() {
    return new SuiteLayout(
        Phase.valueOf(value(Key.PHASE).toUpperCase(Locale.ROOT)),
        Lists.map(lines(Key.ACCEPT, Key.REJECT, Key.RUN, Key.FAIL), LabSettings::group),
        value(Key.EXTENSION),
        value(Key.INPUT_SUFFIX),
        value(Key.OUTPUT_SUFFIX),
        Double.parseDouble(value(Key.TOLERANCE)));
  }

  static TestGroup group(Line line) {
    return TestGroup.parse(Fate.valueOf(line.key().name()), line.value(), line.place());
  }

  /** The labs, then the instructor's suites, then the hidden ones. Refuses a faulty set-up. */
  public List<Suite> suites() throws IOException {
    return SuiteLoader.load(this);
  }

  /** What a suite is worth. */
  public double points(String suite) {
    return Double.parseDouble(weight(suite).orElse(isEarlier(suite) ? "0" : DEFAULT_POINTS));
  }

  double total(List<Suite> suites) {
    return suites.stream().map(Suite::name).mapToDouble(this::points).sum();
  }

  /** A lab may be named by its number alone. */
  private Optional<String> weight(String suite) {
    String number = suite.replaceFirst("(?s)^([1-9])-.*", "$1");
    return lines(Key.WEIGHT).stream()
        .filter(line -> line.suite().equals(suite) || line.suite().equals(number))
        .map(Line::value)
        .reduce((earlier, later) -> later);
  }

  /**
   * Whether a suite tests work that was done before the lab that is marked, and has no weight of
   * its own. Random programs cannot show an optimiser's work, so in that lab they are such a suite.
   */
  boolean isEarlier(String suite) {
    if (!has(Key.LAB) || value(Key.EARLIER_LABS).equals("count") || weight(suite).isPresent()) {
      return false;
    }
    if (suite.equals(RandomSuite.NAME) && has(Key.RANDOM)) {
      return lastLab() == Labs.OPTIMISATION;
    }
    return suite.matches("[1-9]-.*")
        && suite.charAt(0) - '0' < lastLab()
        && !SuiteLoader.ownNames(this).contains(suite);
  }

  /** The verdicts of a suite, at the value that these settings give it. */
  SuiteResult result(String suite, boolean hidden, List<Verdict> verdicts) {
    return new SuiteResult(suite, hidden, points(suite), isEarlier(suite), verdicts);
  }

  /** The text of a settings file. */
  @Override
  public String toString() {
    Function<Line, String> name = l -> l.key() + (l.suite().isEmpty() ? "" : "." + l.suite());
    return Lists.join("", lines, line -> name.apply(line) + " = " + line.value() + "\n");
  }
}
