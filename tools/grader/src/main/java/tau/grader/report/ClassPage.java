package tau.grader.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tau.grader.report.ReportCard.figure;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.report.Standing.Status;
import tau.source.Wording;
import tau.util.Lists;

/** A class's marks on one page, for the instructor alone. It has no script, and loads nothing. */
public final class ClassPage {
  private static final int BINS = 10;
  private static final int MOST_FAILED = 8;

  private final StringBuilder html = new StringBuilder();
  private final List<Standing> rows;

  /** The cards of those whose work the tests marked. All have the same tests in the same order. */
  private final List<ReportCard> tested;

  private ClassPage(List<Standing> rows) {
    this.rows = rows;
    this.tested = rows.stream().map(Standing::card).filter(c -> c.problem().isEmpty()).toList();
  }

  public static String of(List<Standing> rows) throws IOException {
    ClassPage page = new ClassPage(rows);
    page.attention();
    page.html.append("<div class=\"pair\">\n");
    page.spread();
    page.mostFailed();
    page.html.append("</div>\n");
    page.matrix();
    try (InputStream in = ClassPage.class.getResourceAsStream("class.html")) {
      String frame = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      return frame.replace("<!-- summary -->", summary(rows)).replace("<!-- body -->", page.html);
    }
  }

  /** One line that accounts for every student. */
  public static String summary(List<Standing> rows) {
    List<String> counts = new ArrayList<>();
    counts.add(count(rows, row -> row.card().hasMark()) + " marked");
    int looks = count(rows, Standing::needsALook);
    counts.add(looks + (looks == 1 ? " needs a look" : " need a look"));
    counts.add(count(rows, row -> row.lacks(Status.SENT_NOTHING)) + " sent nothing");
    counts.add(count(rows, row -> row.lacks(Status.NOT_GRADED_YET)) + " not graded yet");
    counts.add(count(rows, row -> !row.card().flags().isEmpty()) + " flagged");
    counts.add(count(rows, Standing::late) + " late");
    counts.subList(1, counts.size()).removeIf(count -> count.startsWith("0 "));
    return Wording.count(rows.size(), "student") + ": " + String.join(", ", counts);
  }

  private static int count(List<Standing> rows, Predicate<Standing> wanted) {
    return (int) rows.stream().filter(wanted).count();
  }

  private void attention() {
    html.append("<section>\n<h2>To look at</h2>\n<table class=\"list\">\n");
    int start = html.length();
    for (Standing row : rows) {
      if (row.needsALook()) {
        item("look", "no mark", row, row.card().problem());
        if (!row.card().buildLog().isBlank()) {
          String log = Feedback.endOf(row.card().buildLog());
          add("<details><summary>The end of the build's log</summary><pre>%s</pre></details>", log);
        }
      }
    }
    for (Standing row : rows) {
      row.card().flags().forEach(flag -> item("flag", "flagged", row, flag));
    }
    List<Standing> absent = Lists.filter(rows, row -> row.lacks(Status.SENT_NOTHING));
    if (!absent.isEmpty()) {
      add(
          "<tr><td><b class=\"tag\">sent nothing</b><td colspan=\"2\">%s\n",
          Lists.join(" · ", absent, row -> row.card().student()));
    }
    html.append(html.length() == start ? "<tr><td>Nothing.\n" : "")
        .append("</table>\n</section>\n");
  }

  private void item(String style, String tag, Standing row, String why) {
    add("<tr><td><b class=\"tag %s\">%s</b><th>", style, tag);
    name(row);
    html.append("<td>").append(withCode(why)).append('\n');
  }

  /** Messages put code between backquotes. */
  private static String withCode(String message) {
    return escaped(message).replaceAll("`([^`]*)`", "<code>$1</code>");
  }

  private void name(Standing row) {
    String student = row.card().student();
    if (row.status() == Status.TRIED) {
      add("<a href=\"%s\">%s</a>", link("private", student, "feedback.txt"), student);
    } else {
      add("%s", student);
    }
  }

  private void spread() {
    List<ReportCard> marked =
        rows.stream().map(Standing::card).filter(ReportCard::hasMark).toList();
    double[] scores = marked.stream().mapToDouble(ReportCard::score).sorted().toArray();
    if (scores.length == 0) {
      return;
    }
    double points = marked.get(0).points();
    int[] bins = new int[BINS];
    for (double score : scores) {
      bins[(int) Math.min(BINS - 1, points == 0 ? 0 : BINS * score / points)]++;
    }
    int highest = IntStream.of(bins).max().orElse(1);
    double median = (scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2;
    add(
        "<section>\n<h2>The spread of marks</h2>\n<p>Median %s of %s",
        figure(median), figure(points));
    add(
        ", lowest %s, highest %s.\n<div class=\"bars\">\n",
        figure(scores[0]), figure(scores[scores.length - 1]));
    for (int bin = 0; bin < BINS; bin++) {
      add("<div><span>%s</span>", bins[bin] == 0 ? "" : bins[bin]);
      add("<i style=\"height:%spx\"></i>", 150 * bins[bin] / highest);
      add("<small>%s</small></div>\n", figure(points * bin / BINS));
    }
    add("<div class=\"end\"><small>%s</small></div></div>\n</section>\n", figure(points));
  }

  private void mostFailed() {
    Map<String, List<Verdict>> failures = new TreeMap<>();
    for (ReportCard card : tested) {
      for (SuiteResult suite : card.suites()) {
        for (Verdict verdict : suite.verdicts()) {
          if (!verdict.passed() && verdict.kind() != Kind.SKIPPED) {
            failures
                .computeIfAbsent(suite.name() + "/" + verdict.test(), key -> new ArrayList<>())
                .add(verdict);
          }
        }
      }
    }
    html.append("<section>\n<h2>The tests most failed</h2>\n");
    html.append(failures.isEmpty() ? "<p>None was failed.\n" : "")
        .append("<table class=\"list brief\">\n");
    failures.entrySet().stream()
        .sorted(Comparator.comparingInt(test -> -test.getValue().size()))
        .limit(MOST_FAILED)
        .forEach(test -> failed(test.getKey(), test.getValue()));
    html.append("</table>\n</section>\n");
  }

  private void failed(String test, List<Verdict> failures) {
    String usual = Verdict.usualReason(failures).orElseThrow();
    add(
        "<tr><td class=\"number\">%s of %s<td><code>%s</code>",
        failures.size(), tested.size(), test);
    if (failures.size() == tested.size() && tested.size() > 2) {
      html.append(" <b class=\"tag flag\">is the test right?</b>");
    }
    html.append(" <small>").append(withCode(usual)).append("</small>\n");
  }

  private void matrix() {
    html.append("<section>\n<h2>Students against tests</h2>\n<p class=\"key\">");
    html.append(
        "<i></i> passed <i class=\"part\"></i> part of the mark <i class=\"fail\"></i> failed");
    html.append(
        " <i class=\"skip\"></i> did not count. Point at a test for the reason, and click for all of it.\n");
    html.append(
        "<div class=\"wide\"><table class=\"matrix\">\n<tr><th>Student<th class=\"number\">Mark");
    List<SuiteResult> suites = scoredFirst(rows.get(0).card());
    suites.forEach(suite -> add("<th>%s", suite.name()));
    html.append("<th>Note\n");
    Comparator<Standing> byMark =
        Comparator.comparing(r -> r.card().hasMark() ? -r.card().score() : 1);
    for (Standing row : rows.stream().sorted(byMark).toList()) {
      ReportCard card = row.card();
      html.append("<tr><th>");
      name(row);
      add("<td class=\"number\">%s", card.hasMark() ? figure(card.score()) : "–");
      if (card.problem().isEmpty()) {
        scoredFirst(card).forEach(suite -> cells(card.student(), suite));
      }
      add("<td class=\"note\" colspan=\"%s\">", card.problem().isEmpty() ? 1 : suites.size() + 1);
      html.append(withCode(row.note())).append('\n');
    }
    html.append("</table></div>\n</section>\n");
  }

  private static List<SuiteResult> scoredFirst(ReportCard card) {
    return card.suites().stream().sorted(Comparator.comparing(SuiteResult::earlier)).toList();
  }

  private void cells(String student, SuiteResult suite) {
    add("<td class=\"%s\">", suite.earlier() ? "tests earlier" : "tests");
    for (Verdict verdict : suite.verdicts()) {
      String title = verdict.test() + (verdict.reason().isEmpty() ? "" : ": " + verdict.reason());
      if (verdict.passed() || verdict.detail().isEmpty()) {
        String style = !verdict.passed() ? "skip" : verdict.credit() < 1 ? "part" : "";
        add("<i class=\"%s\" title=\"%s\"></i>", style, title);
      } else {
        String side = suite.hidden() ? "private" : "students";
        String why = link(side, student, "failures", suite.name(), verdict.test(), "why.txt");
        add("<a class=\"fail\" href=\"%s\" title=\"%s\"></a>", why, title);
      }
    }
  }

  private static String link(String... names) {
    return URLEncoder.encode(String.join("/", names), UTF_8)
        .replace("%2F", "/")
        .replace("+", "%20");
  }

  /** Whatever fills a hole of the template stays text. */
  private void add(String template, Object... values) {
    html.append(String.format(template, Stream.of(values).map(ClassPage::escaped).toArray()));
  }

  private static String escaped(Object value) {
    return value.toString().replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }
}
