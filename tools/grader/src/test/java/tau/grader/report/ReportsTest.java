package tau.grader.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.w3c.dom.Element;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;

/** Names and output stay text in every format. */
public class ReportsTest {
  private static final String NASTY = "<b>]]>&\"é\"\0\ud800";

  private static ReportCard card(String student) {
    Verdict pass = new Verdict("a", Kind.RAN, 1, "", "", "");
    Verdict fail = new Verdict(NASTY, Kind.WRONG_OUTPUT, 0, "why", NASTY, "");
    return new ReportCard(
        student, "", "", List.of(new SuiteResult("s", false, 10, List.of(pass, pass, fail))));
  }

  @Test
  public void noCellIsAFormula() {
    Csv table = new Csv(List.of("@s"));
    List.of("=1+1", " -x", "+\"y\"", "a;=b", "two\nlines").forEach(name -> table.add(card(name)));
    table.addUnmarked("late");
    assertEquals(
        List.of(
            "student,score,points,'@s,note",
            "'=1+1,6.67,10,6.67,",
            "' -x,6.67,10,6.67,",
            "\"'+\"\"y\"\"\",6.67,10,6.67,",
            "\"a;=b\",6.67,10,6.67,",
            "\"two\nlines\",6.67,10,6.67,",
            "late,,,,not graded yet"),
        List.of(table.toString().split("\r\n")));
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
