package tau.grader.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * A student's results as Gradescope's {@code results.json}. A suite is one of its tests, since a
 * page of hundreds would bury the failures. Every text is marked as plain, lest it be read as HTML.
 * While any test is not visible, Gradescope shows a student no total either.
 */
public final class GradescopeJson {
  private GradescopeJson() {}

  /** Work that has no mark gets no score. */
  public static String of(ReportCard card) {
    return of(card, card.hasMark(), "");
  }

  /** For Gradescope itself, which needs a score whatever has happened. */
  public static String scored(ReportCard card, String notice) {
    return of(card, true, notice);
  }

  private static String of(ReportCard card, boolean scored, String notice) {
    JsonObject results = new JsonObject();
    JsonArray tests = new JsonArray();
    if (scored) {
      results.addProperty("score", number(card.score()));
      card.suites().forEach(suite -> tests.add(test(suite)));
    }
    if (card.broken() > 0 && card.problem().isEmpty()) {
      // What is taken off is a share of all that was earned, and would tell a hidden score.
      boolean hidden = card.suites().stream().anyMatch(SuiteResult::hidden);
      JsonObject test = test("earlier labs", false, hidden, Feedback.deduction(card));
      test.addProperty("score", number(-card.deduction()));
      test.addProperty("max_score", 0);
      tests.add(test);
    }
    List<String> output = new ArrayList<>(List.of(notice));
    if (!card.problem().isEmpty()) {
      output.add(card.problem() + "\n\n" + Feedback.endOf(card.buildLog()));
    }
    card.adjustments().forEach(adjustment -> output.add(adjustment.toString()));
    results.addProperty("output", String.join("\n", output).strip());
    results.addProperty("output_format", "text");
    results.addProperty("test_output_format", "text");
    results.addProperty("test_name_format", "text");
    results.addProperty("visibility", "visible");
    results.addProperty("stdout_visibility", "hidden");
    results.add("tests", tests);
    return new GsonBuilder().setPrettyPrinting().create().toJson(results) + "\n";
  }

  private static JsonObject test(SuiteResult suite) {
    String output = Feedback.tally(suite) + "\n\n" + Feedback.notes(suite, Feedback.EXPLAINED);
    JsonObject test = test(suite.name(), suite.allPassed(), suite.hidden(), output);
    if (!suite.earlier()) {
      test.addProperty("score", number(suite.score()));
      test.addProperty("max_score", number(suite.points()));
    }
    return test;
  }

  private static JsonObject test(String name, boolean passed, boolean hidden, String output) {
    JsonObject test = new JsonObject();
    test.addProperty("name", name);
    test.addProperty("status", passed ? "passed" : "failed");
    test.addProperty("visibility", hidden ? "after_due_date" : "visible");
    test.addProperty("output", output.strip());
    return test;
  }

  private static BigDecimal number(double value) {
    return new BigDecimal(ReportCard.figure(value));
  }
}
