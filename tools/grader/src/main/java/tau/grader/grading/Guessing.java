package tau.grader.grading;

import java.util.ArrayList;
import java.util.List;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.suite.Suite;

/** Keeps a command that gives every program the same answer from earning marks by it. */
final class Guessing {
  /** The verdicts on the valid programs of the latest suite that had any. */
  private List<Verdict> onValid = List.of();

  /** The same for faulty programs. */
  private List<Verdict> onFaulty = List.of();

  List<Verdict> discount(Suite suite, List<Verdict> verdicts) {
    List<Verdict> valid = new ArrayList<>();
    List<Verdict> faulty = new ArrayList<>();
    for (int i = 0; i < verdicts.size(); i++) {
      (suite.exercises().get(i).expectsRefusal() ? faulty : valid).add(verdicts.get(i));
    }
    onValid = valid.isEmpty() ? onValid : valid;
    onFaulty = faulty.isEmpty() ? onFaulty : faulty;
    if (2 * onValid.stream().filter(Verdict::compiled).count() < onValid.size()) {
      String reason = "a rejection counts once half of the valid programs compile";
      return without(Kind.REJECTED, reason, verdicts);
    }
    if (!onFaulty.isEmpty() && onFaulty.stream().noneMatch(Verdict::passed)) {
      String reason = "accepting a program counts once a faulty one is rejected";
      return without(Kind.ACCEPTED, reason, verdicts);
    }
    return verdicts;
  }

  private static List<Verdict> without(Kind kind, String reason, List<Verdict> verdicts) {
    return verdicts.stream()
        .map(v -> v.kind() == kind ? Verdict.noCredit(v.test(), Kind.SKIPPED, reason) : v)
        .toList();
  }
}
