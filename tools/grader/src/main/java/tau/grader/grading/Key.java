package tau.grader.grading;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of a settings file, each with the values that it takes and its default. */
public enum Key {
  LAB(Form.LAB, ""),
  SUITE(Form.PATH, ""),
  HIDDEN(Form.PATH, ""),
  CLASS_PATH(Form.PATH, ""),
  BUILD(Form.COMMAND_OR_NOTHING, "make"),
  COMPILE(Form.COMMAND, "./compile"),
  BUILD_SECONDS(Form.SECONDS, "300"),
  COMPILE_SECONDS(Form.SECONDS, "10"),
  RUN_SECONDS(Form.SECONDS, "5"),
  MEMORY_MB(Form.MEMORY, "1024"),
  OUTPUT_MB(Form.OUTPUT, "8"),
  /** Written {@code weight.SUITE}. */
  WEIGHT(Form.POINTS, ""),
  /** What Gradescope's machine installs beside Java and make. */
  PACKAGES(Form.PACKAGES, ""),
  GRADESCOPE_SECONDS(Form.SECONDS, "600"),
  GRADESCOPE_MB(Form.MEMORY, "768"),
  BUILD_MB(Form.MEMORY, "4096"),
  SUPPLY(Form.PATH, ""),
  VISIBLE(Form.PATH, ""),
  STARTER(Form.PATH, ""),
  PHASE(Form.PHASE, "compile"),
  ACCEPT(Form.TESTS, ""),
  REJECT(Form.TESTS, ""),
  RUN(Form.TESTS, ""),
  FAIL(Form.TESTS, ""),
  EXTENSION(Form.SUFFIX, ""),
  INPUT_SUFFIX(Form.SUFFIX, ".input"),
  OUTPUT_SUFFIX(Form.SUFFIX, ".output"),
  TOLERANCE(Form.TOLERANCE, "0"),
  EARLIER_LABS(Form.EARLIER_LABS, "cost"),
  RANDOM(Form.COUNT, "0"),
  SEED(Form.SEED, ""),
  ROSTER(Form.PATH, ""),
  COLUMN(Form.HEADING, ""),
  DUE(Form.TIME, "");

  private enum Form {
    LAB("[0-9]", "a number from 1 to 9, or 0 for none of the labs"),
    PATH(".+", "a path"),
    COMMAND(".*[^\\h\"'].*", "a command"),
    COMMAND_OR_NOTHING(".*", "a command, or nothing"),
    SECONDS("(?=.*[1-9])\\d{1,6}(\\.\\d{1,3})?", "a number of seconds, such as 10 or 2.5"),
    MEMORY("[1-9]\\d{1,5}", "a whole number from 10 to 999999"),
    OUTPUT("[1-9]\\d?", "a whole number from 1 to 99"),
    POINTS("\\d{1,6}(\\.\\d{1,6})?", "a number of points, such as 10 or 2.5"),
    PACKAGES("([a-z0-9][a-z0-9+.-]*+\\h*+)*+", "the names of Ubuntu packages"),
    PHASE("parse|check|interpret|compile", "parse, check, interpret or compile"),
    TESTS(".+", "a folder of the suite, such as `bad` or `bad saying ERROR`"),
    SUFFIX("\\.[\\w.+-]+", "the end of a file's name, such as .out"),
    TOLERANCE("\\d(\\.\\d+)?([eE]-\\d{1,2})?", "a small number, such as 0.001 or 1e-9"),
    EARLIER_LABS("cost|count", "cost or count"),
    COUNT("\\d{1,4}", "a whole number up to 9999"),
    SEED("\\d{1,18}", "a whole number"),
    HEADING(".+", "the heading of a column"),
    TIME(
        "\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(:\\d\\d)? ?(Z|UTC|[-+]\\d\\d:\\d\\d)",
        "a time with its zone, such as 2027-03-01 23:59 +01:00");

    final String pattern;
    final String words;

    Form(String pattern, String words) {
      this.pattern = pattern;
      this.words = words;
    }
  }

  private final Form form;
  private final String fallback;

  Key(Form form, String fallback) {
    this.form = form;
    this.fallback = fallback;
  }

  static Optional<Key> named(String name) {
    return Stream.of(values()).filter(key -> key != WEIGHT && name.equals("" + key)).findFirst();
  }

  static List<String> names() {
    return Stream.of(values()).map(key -> key + (key == WEIGHT ? ".1" : "")).toList();
  }

  public boolean accepts(String value) {
    return value.matches(form.pattern);
  }

  public String expected() {
    return form.words;
  }

  boolean isPath() {
    return form == Form.PATH;
  }

  String fallback() {
    return fallback;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
