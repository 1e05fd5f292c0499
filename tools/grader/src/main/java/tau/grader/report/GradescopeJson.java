package tau.grader.report;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;

/**
 * A student's results as Gradescope's {@code results.json}. A suite is one of its tests, since a
 * page of hundreds would bury the failures. Every text is marked as plain, lest it be read as HTML.
 */
public final class GradescopeJson {
  private GradescopeJson() {}

  public static String of(ReportCard card) {
    JsonArray tests = new JsonArray();
    card.suites().forEach(suite -> tests.add(test(suite)));
    JsonObject results = new JsonObject();
    results.addProperty("score", number(card.score()));
    String log = card.problem() + "\n\n" + Feedback.endOf(card.buildLog());
    results.addProperty("output", card.problem().isEmpty() ? "" : log);
    results.addProperty("output_format", "text");
    results.addProperty("test_output_format", "text");
    results.addProperty("test_name_format", "text");
    results.addProperty("visibility", "visible");
    results.addProperty("stdout_visibility", "hidden");
    results.add("tests", tests);
    return new GsonBuilder().setPrettyPrinting().create().toJson(results) + "\n";
  }

  private static JsonObject test(SuiteResult suite) {
    JsonObject test = new JsonObject();
    test.addProperty("name", suite.name());
    test.addProperty("score", number(suite.score()));
    test.addProperty("max_score", number(suite.points()));
    test.addProperty("status", suite.allPassed() ? "passed" : "failed");
    String notes = Feedback.notes(suite, Feedback.EXPLAINED);
    test.addProperty("output", (Feedback.tally(suite) + "\n\n" + notes).strip());
    return test;
  }

  private static BigDecimal number(double value) {
    return new BigDecimal(ReportCard.figure(value));
  }
}
