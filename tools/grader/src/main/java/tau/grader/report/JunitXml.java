package tau.grader.report;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import tau.grader.judge.Verdict;

/** A student's results in the XML of JUnit's reports, which CI servers show. */
public final class JunitXml {
  /** XML has no way to write these at all. */
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(ReportCard card) {
    StringWriter text = new StringWriter();
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(card);
    } catch (XMLStreamException e) {
      throw new IllegalStateException("a string can always be written", e);
    }
    return text + "\n";
  }

  private void write(ReportCard card) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuites", "name", card.student());
    if (!card.problem().isEmpty()) {
      writeProblem(card);
    }
    for (SuiteResult suite : card.suites()) {
      write(suite);
    }
    close(0);
    xml.close();
  }

  /** A failed build is an error, which JUnit tells from a failed test. */
  private void writeProblem(ReportCard card) throws XMLStreamException {
    open(1, "testsuite", "name", "build", "tests", "1", "failures", "0", "errors", "1");
    open(2, "testcase", "classname", "build", "name", "build");
    open(3, "error", "message", card.problem());
    xml.writeCharacters(allowed(card.buildLog()));
    xml.writeEndElement();
    xml.writeEndElement();
    close(1);
  }

  private void write(SuiteResult suite) throws XMLStreamException {
    List<Verdict> verdicts = suite.verdicts();
    open(1, "testsuite", "name", suite.name(), "tests", "" + verdicts.size());
    xml.writeAttribute("failures", "" + suite.failed());
    xml.writeAttribute("errors", "0");
    xml.writeAttribute("time", seconds(verdicts.stream().mapToLong(Verdict::millis).sum()));
    for (Verdict verdict : verdicts) {
      open(2, "testcase", "classname", suite.name(), "name", verdict.test());
      xml.writeAttribute("time", seconds(verdict.millis()));
      if (!verdict.passed()) {
        open(3, "failure", "message", verdict.reason());
        xml.writeCharacters(allowed(verdict.detail()));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    close(1);
  }

  private static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }

  /** {@code attributes} are names and values in turn. */
  private void open(int depth, String element, String... attributes) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
    for (int i = 0; i < attributes.length; i += 2) {
      xml.writeAttribute(attributes[i], allowed(attributes[i + 1]));
    }
  }

  private void close(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }

  private static String allowed(String text) {
    return FORBIDDEN.matcher(text).replaceAll("\uFFFD");
  }
}
