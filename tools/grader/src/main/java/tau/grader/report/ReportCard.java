package tau.grader.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import tau.grader.judge.Verdict;
import tau.source.Wording;

/**
 * A student's marks.
 *
 * @param problem why no test could be run; empty if they were
 */
public record ReportCard(
    String student, String problem, String buildLog, List<SuiteResult> suites) {
  public double score() {
    return suites.stream().mapToDouble(SuiteResult::score).sum();
  }

  public double points() {
    return suites.stream().mapToDouble(SuiteResult::points).sum();
  }

  /** What an instructor should know beside the score; usually nothing. */
  public String note() {
    long hangs =
        suites.stream()
            .flatMap(suite -> suite.verdicts().stream())
            .filter(verdict -> verdict.kind() == Verdict.Kind.COMPILER_TIMED_OUT)
            .count();
    return hangs == 0
        ? problem
        : "the compiler did not finish " + Wording.count((int) hangs, "test");
  }

  public ReportCard asStudentSeesIt() {
    return map(SuiteResult::asStudentSeesIt);
  }

  /** The same verdicts, with each suite worth what {@code points} gives for its name. */
  public ReportCard weighted(ToDoubleFunction<String> points) {
    return map(
        s -> new SuiteResult(s.name(), s.hidden(), points.applyAsDouble(s.name()), s.verdicts()));
  }

  private ReportCard map(UnaryOperator<SuiteResult> change) {
    return new ReportCard(student, problem, buildLog, suites.stream().map(change).toList());
  }

  /** A number as every report writes it: to two places at most, with a point in any locale. */
  public static String figure(double number) {
    BigDecimal rounded = BigDecimal.valueOf(number).setScale(2, RoundingMode.HALF_UP);
    return rounded.stripTrailingZeros().toPlainString();
  }
}
