package tau.grader.report;

import java.util.ArrayList;
import java.util.List;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;

/**
 * How a compiler did on a suite, whose tests share its {@code points} equally.
 *
 * @param earlier whether it tests the work of an earlier lab, which earns nothing and costs marks
 *     if it is broken
 */
public record SuiteResult(
    String name, boolean hidden, double points, boolean earlier, List<Verdict> verdicts) {

  public int passed() {
    return (int) verdicts.stream().filter(Verdict::passed).count();
  }

  public int failed() {
    return verdicts.size() - passed();
  }

  public boolean allPassed() {
    return failed() == 0;
  }

  /** The share of the points that was earned. */
  public double credit() {
    return verdicts.stream().mapToDouble(Verdict::credit).average().orElse(0);
  }

  /** Rounded as it is reported, so that a total is the sum of what stands above it. */
  public double score() {
    return ReportCard.rounded(points * credit());
  }

  /** Of a hidden suite, nothing is left but how many tests passed, and the score. */
  public SuiteResult asStudentSeesIt() {
    if (!hidden) {
      return this;
    }
    int passed = passed();
    double each = credit() * verdicts.size() / Math.max(1, passed);
    List<Verdict> anonymous = new ArrayList<>();
    for (int n = 1; n <= verdicts.size(); n++) {
      Kind kind = n <= passed ? Kind.RAN : Kind.SKIPPED;
      anonymous.add(new Verdict("hidden " + n, kind, n <= passed ? each : 0, "", "", ""));
    }
    return new SuiteResult(name, true, points, earlier, anonymous);
  }
}
