package tau.grader.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.w3c.dom.Element;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.report.Standing.Status;

/** Names and output stay text in every format. */
public class ReportsTest {
  private static final String NASTY = "<b>]]>&\"é\"\0\ud800";

  private static ReportCard card(String student) {
    Verdict pass = new Verdict("a", Kind.RAN, 1, "", "", "", 1250);
    Verdict fail = new Verdict(NASTY, Kind.WRONG_OUTPUT, 0, "why", NASTY, "");
    return new ReportCard(
        student,
        "",
        "",
        List.of(new SuiteResult("s", false, 10, false, List.of(pass, pass, fail))));
  }

  @Test
  public void noCellIsAFormula() {
    List<Standing> rows = new ArrayList<>();
    for (String name : List.of("=1+1", " -x", "+\"y\"", "a;=b", "two\nlines")) {
      rows.add(new Standing(card(name), Status.TRIED, false));
    }
    rows.add(new Standing(card("z").withProblem("not graded yet"), Status.NOT_GRADED_YET, true));
    assertEquals(
        List.of(
            "student,score,points,s,note",
            "'=1+1,6.67,10,6.67,",
            "' -x,6.67,10,6.67,",
            "\"'+\"\"y\"\"\",6.67,10,6.67,",
            "\"a;=b\",6.67,10,6.67,",
            "\"two\nlines\",6.67,10,6.67,",
            "z,,,,\"not graded yet; late\""),
        List.of(Csv.ofMarks(rows).split("\r\n")));
  }

  @Test
  public void thePageHoldsNamesAsText() throws Exception {
    String page = ClassPage.of(List.of(new Standing(card(NASTY + "%s"), Status.TRIED, false)));
    assertFalse(page, page.contains("<b>]]") || page.contains("\"é"));
    assertTrue(page, page.contains("&lt;b>]]>&amp;&quot;é&quot;"));
  }

  @Test
  public void earlierLabsEarnNothingAndCostTheirShareOnceItMayBeSeen() {
    List<Verdict> twoOfThree = card("x").suites().get(0).verdicts();
    SuiteResult earlier = new SuiteResult("1", false, 0, true, twoOfThree);
    SuiteResult hidden = new SuiteResult("hidden", true, 9, false, twoOfThree);
    ReportCard card = card("x").withSuites(List.of(earlier, hidden));
    assertEquals(4, card.score(), 0);
    List<String> tests = new ArrayList<>();
    for (JsonElement each :
        JsonParser.parseString(GradescopeJson.of(card)).getAsJsonObject().getAsJsonArray("tests")) {
      JsonObject test = each.getAsJsonObject();
      tests.add(test.get("score") + " " + test.get("visibility").getAsString());
    }
    assertEquals(List.of("null visible", "6 after_due_date", "-2 after_due_date"), tests);
  }

  @Test
  public void theXmlParsesBackToTheSameText() throws Exception {
    byte[] xml = JunitXml.of(card(NASTY)).getBytes(UTF_8);
    Element root =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml))
            .getDocumentElement();
    String allowed = "<b>]]>&\"é\"\uFFFD\uFFFD";
    assertEquals(allowed, root.getAttribute("name"));
    assertEquals(
        "2.500", ((Element) root.getElementsByTagName("testsuite").item(0)).getAttribute("time"));
    assertEquals(3, root.getElementsByTagName("testcase").getLength());
    assertEquals(allowed, root.getElementsByTagName("failure").item(0).getTextContent());
  }

  @Test
  public void gradescopeIsToldThatAllIsPlainText() {
    JsonObject results = JsonParser.parseString(GradescopeJson.of(card("x"))).getAsJsonObject();
    for (String key : List.of("output_format", "test_output_format", "test_name_format")) {
      assertEquals("text", results.get(key).getAsString());
    }
    JsonObject suite = results.getAsJsonArray("tests").get(0).getAsJsonObject();
    assertEquals("6.67/10", suite.get("score") + "/" + suite.get("max_score"));
    assertEquals(
        "2 of 3 passed\n\nFAIL s/" + NASTY + ": why\n  " + NASTY,
        suite.get("output").getAsString());
  }
}
