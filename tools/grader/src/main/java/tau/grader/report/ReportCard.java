package tau.grader.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import tau.grader.judge.Verdict;
import tau.grader.report.Adjustment.Operation;
import tau.source.Wording;
import tau.util.Lists;

/**
 * A student's marks.
 *
 * @param problem why the tests gave no mark; empty if they gave one
 * @param flags what an instructor should look at, though it changes no mark
 */
public record ReportCard(
    String student,
    String problem,
    String buildLog,
    List<SuiteResult> suites,
    List<String> flags,
    List<Adjustment> adjustments) {
  /** A card that was stored in format 1 has neither list. */
  public ReportCard {
    flags = Objects.requireNonNullElse(flags, List.of());
    adjustments = Objects.requireNonNullElse(adjustments, List.of());
  }

  public ReportCard(String student, String problem, String buildLog, List<SuiteResult> suites) {
    this(student, problem, buildLog, suites, List.of(), List.of());
  }

  /** Work that the tests could not mark has a mark only once an instructor sets one. */
  public boolean hasMark() {
    return problem.isEmpty() || Lists.any(adjustments, a -> a.operation() == Operation.SET);
  }

  /** The mark, with the adjustments made in their order. */
  public double score() {
    double score = tested();
    for (Adjustment adjustment : adjustments) {
      score = adjustment.applyTo(score);
    }
    return Math.max(0, rounded(score));
  }

  /** The mark by the tests alone. */
  public double tested() {
    return rounded(earned() - deduction());
  }

  private double earned() {
    return suites.stream().mapToDouble(SuiteResult::score).sum();
  }

  /** The share of the earlier labs' tests that fail is taken off what was earned. */
  public double deduction() {
    return earlierTests() == 0 ? 0 : rounded(earned() * broken() / earlierTests());
  }

  /** How many tests of earlier labs fail. */
  public int broken() {
    return earlier().stream().mapToInt(SuiteResult::failed).sum();
  }

  /** How many tests the earlier labs have. */
  int earlierTests() {
    return earlier().stream().mapToInt(suite -> suite.verdicts().size()).sum();
  }

  private List<SuiteResult> earlier() {
    return Lists.filter(suites, SuiteResult::earlier);
  }

  public List<Verdict> verdicts() {
    return Lists.flatMap(suites, SuiteResult::verdicts);
  }

  public double points() {
    return suites.stream().mapToDouble(SuiteResult::points).sum();
  }

  /** What an instructor should know beside the score; usually nothing. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    int hangs = Lists.filter(verdicts(), v -> v.kind() == Verdict.Kind.COMPILER_TIMED_OUT).size();
    if (!problem.isEmpty()) {
      notes.add(problem);
    } else if (hangs > 0) {
      notes.add("the compiler did not finish " + Wording.count(hangs, "test"));
    }
    flags.forEach(flag -> notes.add("flagged: " + flag));
    adjustments.forEach(adjustment -> notes.add(adjustment.toString()));
    return notes;
  }

  public ReportCard flagged(List<String> more) {
    return new ReportCard(
        student, problem, buildLog, suites, Lists.concat(flags, more), adjustments);
  }

  public ReportCard withSuites(List<SuiteResult> results) {
    return new ReportCard(student, problem, buildLog, results, flags, adjustments);
  }

  public ReportCard withProblem(String cause) {
    return new ReportCard(student, cause, buildLog, suites, flags, adjustments);
  }

  /** With no hidden test and no flag. */
  public ReportCard asStudentSeesIt() {
    List<SuiteResult> seen = Lists.map(suites, SuiteResult::asStudentSeesIt);
    return new ReportCard(student, problem, buildLog, seen, List.of(), adjustments);
  }

  /** The same verdicts, as {@code weigh} values each suite and an instructor adjusts the sum. */
  public ReportCard valued(
      String name, UnaryOperator<SuiteResult> weigh, List<Adjustment> changes) {
    return new ReportCard(name, problem, buildLog, Lists.map(suites, weigh), flags, changes);
  }

  static double rounded(double number) {
    return Math.round(100 * number) / 100.0;
  }

  /** A number as every report writes it: to two places at most, with a point in any locale. */
  public static String figure(double number) {
    BigDecimal rounded = BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP);
    return rounded.stripTrailingZeros().toPlainString();
  }
}
