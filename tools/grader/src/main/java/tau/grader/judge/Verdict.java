package tau.grader.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How a compiler did on one test.
 *
 * @param credit the share of the test's mark that it earned, from 0 to 1
 * @param reason one line; empty for a pass, unless it was scored by instructions
 * @param detail for a failure, all that the student needs to mend it; its last line says where the
 *     test's {@code why.txt} is
 * @param output what the run that failed printed
 * @param millis how long the test took
 */
public record Verdict(
    String test,
    Kind kind,
    double credit,
    String reason,
    String detail,
    String output,
    long millis) {
  public enum Kind {
    RAN,
    /** A valid program was taken, and no more was asked. */
    ACCEPTED,
    REJECTED,
    /** The test was not tried, or does not count yet. */
    SKIPPED,
    /** A valid program was rejected, or the compiler crashed on it. */
    NOT_COMPILED,
    /** A faulty program was not rejected as it should be. */
    NOT_REJECTED,
    COMPILER_TIMED_OUT,
    INVALID_CODE,
    PROGRAM_TIMED_OUT,
    /** The program failed where it should not have, or did not where it should. */
    WRONG_ENDING,
    WRONG_OUTPUT
  }

  public Verdict(
      String test, Kind kind, double credit, String reason, String detail, String output) {
    this(test, kind, credit, reason, detail, output, 0);
  }

  static Verdict passed(String test, Kind kind) {
    return new Verdict(test, kind, 1, "", "", "");
  }

  public static Verdict noCredit(String test, Kind kind, String reason) {
    return new Verdict(test, kind, 0, reason, "", "");
  }

  /** The reason that most of these give; of several, the first in the alphabet. */
  public static Optional<String> usualReason(List<Verdict> verdicts) {
    Map<String, Integer> counts = new TreeMap<>();
    verdicts.forEach(verdict -> counts.merge(verdict.reason, 1, Integer::sum));
    return counts.keySet().stream().max(Comparator.comparing(counts::get));
  }

  public boolean passed() {
    return kind == Kind.RAN || kind == Kind.ACCEPTED || kind == Kind.REJECTED;
  }

  public boolean timedOut() {
    return kind == Kind.COMPILER_TIMED_OUT || kind == Kind.PROGRAM_TIMED_OUT;
  }

  /** Whether the compiler took a valid program, whatever it then made of it. */
  public boolean compiled() {
    return switch (kind) {
      case RAN, ACCEPTED, INVALID_CODE, PROGRAM_TIMED_OUT, WRONG_ENDING, WRONG_OUTPUT -> true;
      case REJECTED, SKIPPED, NOT_COMPILED, NOT_REJECTED, COMPILER_TIMED_OUT -> false;
    };
  }

  public Verdict withoutOutput() {
    return new Verdict(test, kind, credit, reason, detail, "", millis);
  }

  Verdict taking(long time) {
    return new Verdict(test, kind, credit, reason, detail, output, time);
  }
}
