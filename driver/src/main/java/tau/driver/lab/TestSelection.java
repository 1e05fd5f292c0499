package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.driver.cli.Invocation;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.grader.judge.Evidence;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.util.Lists;

/**
 * The tests that {@code lab test} is to run.
 *
 * @param whole whether no suite has had tests left out
 * @param untilFailure whether the run ends with the first suite that fails
 * @param failures where the last run has left the files of the tests that failed
 */
record TestSelection(List<Suite> suites, boolean whole, boolean untilFailure, Evidence failures) {
  /** With a hyphen, or the dash that a handout may print. */
  private static final Pattern RANGE = Pattern.compile("(?:(.+)/)?(\\d{1,4})[-\\u2013](\\d{1,4})");

  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

  /** All of the project's tests, or those that the operands pick by name or by number. */
  static TestSelection of(Invocation invocation, StudentProject project) throws IOException {
    LabSettings settings = project.settings();
    boolean open = !settings.has(Key.LAB) && !settings.has(Key.SUITE);
    TestSelection all = new TestSelection(settings.suites(), true, open, project.failures());
    List<String> words = invocation.operands();
    for (String word : words) {
      if (word.matches("[1-9]") && !settings.has(Key.SUITE)) {
        throw invocation.misuse(
            "write --lab " + word + " for a lab; a bare word picks tests by name");
      }
      if (all.named(List.of(word), settings).suites().isEmpty()) {
        throw invocation.misuse("no test has " + word + " in its name");
      }
    }
    return words.isEmpty() ? all : all.named(words, settings);
  }

  private TestSelection named(List<String> words, LabSettings settings) {
    String lab = settings.has(Key.LAB) ? settings.lastLab() + "-" : "";
    return only((suite, test) -> Lists.any(words, word -> picks(word, lab, suite, test)));
  }

  /** A range with no suite before it is of the suites whose names start with {@code lab}. */
  private static boolean picks(String word, String lab, Suite suite, Exercise test) {
    Matcher range = RANGE.matcher(word);
    Matcher number = NUMBER.matcher(test.name());
    if (!range.matches() || !number.lookingAt()) {
      return (suite.name() + "/" + test.name() + ".tau").contains(word);
    }
    int n = Integer.parseInt(number.group());
    return suite.name().startsWith(Objects.requireNonNullElse(range.group(1), lab))
        && Integer.parseInt(range.group(2)) <= n
        && n <= Integer.parseInt(range.group(3));
  }

  TestSelection failed() {
    return only(this::failedLast);
  }

  private TestSelection only(BiPredicate<Suite, Exercise> wanted) {
    List<Suite> parts = Lists.map(suites, suite -> suite.only(test -> wanted.test(suite, test)));
    parts.removeIf(Suite::isEmpty);
    return new TestSelection(parts, false, false, failures);
  }

  /** The suites that failed last come first, and within each the tests that did. */
  TestSelection failedFirst() {
    List<Suite> sorted =
        Lists.map(suites, suite -> hasFailures(suite) ? failedFirst(suite) : suite);
    sorted.sort(Comparator.comparing(suite -> !failedLast(suite, suite.exercises().get(0))));
    return new TestSelection(sorted, whole, untilFailure, failures);
  }

  private Suite failedFirst(Suite suite) {
    return suite.sorted(Comparator.comparing(test -> !failedLast(suite, test)));
  }

  private boolean hasFailures(Suite suite) {
    return Files.exists(Path.of(failures.nameOf(suite.name())));
  }

  /** A test's files are there just if it failed when it was last run. */
  boolean failedLast(Suite suite, Exercise test) {
    return Files.exists(Path.of(failures.inside(suite.name()).nameOf(test.name())));
  }
}
