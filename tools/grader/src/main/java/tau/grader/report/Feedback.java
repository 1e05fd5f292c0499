package tau.grader.report;

import static tau.grader.report.ReportCard.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.source.Wording;

/** Results as plain text, for a terminal, a file or Gradescope. */
public final class Feedback {
  /** How many failures of a suite a written report explains in full. */
  static final int EXPLAINED = 5;

  private static final int LISTED = 15;
  private static final int LOG_LINES = 40;
  private static final int LOG_CHARACTERS = 8000;
  private static final Pattern KEPT = Pattern.compile("(?m)^kept in (.*)$");

  private Feedback() {}

  public static String of(ReportCard card) {
    StringBuilder out = new StringBuilder(headline(card) + "\n\n");
    if (card.problem().isEmpty()) {
      for (SuiteResult suite : card.suites()) {
        out.append(summary(suite));
        out.append(suite.earlier() ? "" : ", " + outOf(suite.score(), suite.points())).append('\n');
      }
      out.append(card.broken() > 0 ? deduction(card) + "\n" : "");
    } else {
      out.append(endOf(card.buildLog()));
    }
    for (SuiteResult suite : card.suites()) {
      String notes = notes(suite, EXPLAINED);
      out.append(notes.isEmpty() ? "" : "\n" + notes);
    }
    return out.toString();
  }

  public static String headline(ReportCard card) {
    String notes = String.join("; ", card.notes());
    if (!card.hasMark()) {
      return card.student() + " needs a look: " + notes;
    }
    String mark = card.student() + ": " + outOf(card.score(), card.points());
    return notes.isEmpty() ? mark : mark + "; " + notes;
  }

  static String deduction(ReportCard card) {

    return "%s of the %s tests of earlier labs failed, which costs that share of the mark: -%s"
        .formatted(card.broken(), card.earlierTests(), figure(card.deduction()));
  }

  private static String outOf(double score, double points) {
    return figure(score) + " of " + figure(points) + " points";
  }

  public static String summary(SuiteResult suite) {
    return suite.name() + ": " + tally(suite);
  }

  static String tally(SuiteResult suite) {
    String tally = suite.passed() + " of " + suite.verdicts().size() + " passed";
    boolean counted = suite.verdicts().stream().anyMatch(v -> v.passed() && v.credit() < 1);
    return counted ? tally + ", making " + (int) (100 * suite.credit()) + "% of the saving" : tally;
  }

  /** The first failures in full, then a line for each of the next tests with something to say. */
  public static String notes(SuiteResult suite, int explained) {
    StringBuilder full = new StringBuilder();
    StringBuilder brief = new StringBuilder();
    Map<String, Integer> skipped = new LinkedHashMap<>();
    int left = explained;
    int listed = 0;
    String kept = "";
    for (Verdict verdict : suite.verdicts()) {
      if (verdict.reason().isEmpty()) {
        continue;
      }
      if (verdict.kind() == Kind.SKIPPED) {
        skipped.merge(verdict.reason(), 1, Integer::sum);
      } else if (!verdict.detail().isEmpty() && left-- > 0) {
        full.append(inFull(suite.name() + "/" + verdict.test(), verdict)).append('\n');
      } else if (verdict.passed() || listed++ < LISTED) {
        brief.append(line(suite.name() + "/" + verdict.test(), verdict));
        kept = kept.isEmpty() ? placeOfWhy(verdict) : kept;
      }
    }
    if (listed > LISTED) {
      brief.append("FAIL " + (listed - LISTED) + " more of " + suite.name() + "\n");
    }
    if (!kept.isEmpty()) {
      brief.append("     each is explained in its why.txt, such as " + kept + "\n");
    }
    skipped.forEach(
        (reason, n) ->
            brief
                .append("FAIL " + Wording.count(n, "test") + " of " + suite.name())
                .append(": " + reason + "\n"));
    return full.append(brief).toString();
  }

  private static String placeOfWhy(Verdict verdict) {
    Matcher place = KEPT.matcher(verdict.detail());
    return place.find() ? place.group(1) : "";
  }

  public static String inFull(String name, Verdict verdict) {
    return line(name, verdict) + verdict.detail().indent(2).replaceAll("(?m)^ +$", "");
  }

  private static String line(String name, Verdict verdict) {
    return (verdict.passed() ? "ok   " : "FAIL ") + name + ": " + verdict.reason() + "\n";
  }

  /** The end of a log, where a build says what stopped it. */
  public static String endOf(String log) {
    List<String> lines = log.substring(Math.max(0, log.length() - LOG_CHARACTERS)).lines().toList();
    int from = Math.max(0, lines.size() - LOG_LINES);
    return (from > 0 ? "...\n" : "")
        + String.join("\n", lines.subList(from, lines.size())).indent(0);
  }
}
