package tau.grader.report;

import java.io.StringWriter;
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
    for (SuiteResult suite : card.suites()) {
      int tests = suite.verdicts().size();
      String failures = Integer.toString(tests - suite.passed());
      open(1, "testsuite", "name", suite.name(), "tests", "" + tests, "failures", failures);
      for (Verdict verdict : suite.verdicts()) {
        open(2, "testcase", "classname", suite.name(), "name", verdict.test());
        if (!verdict.passed()) {
          open(
              3,
              "failure",
              "message",
              card.problem().isEmpty() ? verdict.reason() : card.problem());
          xml.writeCharacters(allowed(verdict.detail()));
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      close(1);
    }
    close(0);
    xml.close();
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
