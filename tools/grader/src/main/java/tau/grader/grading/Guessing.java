package tau.grader.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Suite;
import tau.source.Wording;
import tau.util.Lists;

/** Keeps a command that gives every program the same answer from earning marks by it. */
final class Guessing {
  private static final String UNCOUNTED = "rightly rejected, but not counted";

  /** With fewer programs than this to go by, one bug would look like guessing. */
  private static final int SAMPLE = 10;

  /** The verdicts on the latest suite's valid programs, and on earlier ones' if it has few. */
  private List<Verdict> onValid = List.of();

  /** The same for faulty programs. */
  private List<Verdict> onFaulty = List.of();

  List<Verdict> discount(Suite suite, List<Verdict> verdicts) {
    List<Verdict> valid = new ArrayList<>();
    List<Verdict> faulty = new ArrayList<>();
    for (int i = 0; i < verdicts.size(); i++) {
      (suite.exercises().get(i).expectsRefusal() ? faulty : valid).add(verdicts.get(i));
    }
    onValid = pooled(onValid, valid);
    onFaulty = pooled(onFaulty, faulty);
    if (!halfCompile(valid) && !halfCompile(onValid) && !onValid.isEmpty()) {
      String reason =
          "%s until half of the valid programs compile (now %s of %s), since rejecting everything would pass too"
              .formatted(UNCOUNTED, compiled(onValid), onValid.size());
      return without(Kind.REJECTED, reason, verdicts);
    }
    if (!onFaulty.isEmpty() && !Lists.any(onFaulty, Verdict::passed)) {
      String reason = "accepting a program counts once a faulty one is rejected";
      return without(Kind.ACCEPTED, reason, verdicts);
    }
    return verdicts;
  }

  /**
   * A flag for the instructor, if a compiler lost rejections though it takes some valid programs.
   */
  static Optional<String> doubt(SuiteResult suite) {
    int lost = Lists.filter(suite.verdicts(), v -> v.reason().startsWith(UNCOUNTED)).size();
    String doubt =
        "%s of %s earned nothing, as under half of the valid programs compile"
            .formatted(Wording.count(lost, "right rejection"), suite.name());
    return lost > 0 && compiled(suite.verdicts()) > 0 ? Optional.of(doubt) : Optional.empty();
  }

  private static List<Verdict> pooled(List<Verdict> earlier, List<Verdict> own) {
    return own.size() >= SAMPLE ? own : Lists.concat(earlier, own);
  }

  private static boolean halfCompile(List<Verdict> valid) {
    return !valid.isEmpty() && 2 * compiled(valid) >= valid.size();
  }

  private static long compiled(List<Verdict> valid) {
    return valid.stream().filter(Verdict::compiled).count();
  }

  private static List<Verdict> without(Kind kind, String reason, List<Verdict> verdicts) {
    return Lists.map(
        verdicts, v -> v.kind() == kind ? Verdict.noCredit(v.test(), Kind.SKIPPED, reason) : v);
  }
}
