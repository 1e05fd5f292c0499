package tau.grader.roster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import tau.grader.suite.TestReader;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;

/** A table as a spreadsheet saves it: with commas, semicolons or tabs, perhaps under a title. */
record CsvSheet(Line header, List<Line> rows) {
  /** A row, and its place in the file. */
  record Line(List<String> cells, Span place) {
    /** Empty for a column that is missing. */
    String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The first cell that has this text, in either case; else -1. */
    int indexOf(String text) {
      for (int i = 0; i < cells.size(); i++) {
        if (cells.get(i).equalsIgnoreCase(text)) {
          return i;
        }
      }
      return -1;
    }

    boolean has(String text) {
      return indexOf(text) >= 0;
    }

    Rejection error(String message) {
      return Diagnostic.error(place, message).rejection();
    }

    /** A comma before one or two digits is a decimal point. Before three it could be either. */
    double number(String text) {
      String plain = text.replace('\u2212', '-').replaceAll("\\h", "");
      if (plain.matches("[-+]?\\d+,\\d{1,2}")) {
        return Double.parseDouble(plain.replace(',', '.'));
      }
      if (plain.matches("[-+]?(\\d{1,9}(\\.\\d+)?|(\\d{1,3}(,\\d{3})+)?\\.\\d+)")) {
        return Double.parseDouble(plain.replace(",", ""));
      }
      throw error("expected a number such as 7.5, not \"" + text + "\"");
    }
  }

  /** {@code expected} tells what the header holds, for a file in which no row is one. */
  static CsvSheet read(Path file, Predicate<Line> isHeader, String expected) throws IOException {
    Source source = TestReader.text(file);
    for (char delimiter : ",;\t".toCharArray()) {
      Optional<CsvSheet> sheet = parse(source, delimiter, isHeader);
      if (sheet.isPresent()) {
        return sheet.get();
      }
    }
    throw Diagnostic.error(Span.wholeFile(source.name()), "no row here is " + expected).rejection();
  }

  private static Optional<CsvSheet> parse(Source source, char delimiter, Predicate<Line> isHeader)
      throws IOException {
    CSVFormat format =
        CSVFormat.EXCEL.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    List<Line> lines = new ArrayList<>();
    try (CSVParser parser = CSVParser.parse(source.text(), format)) {
      for (CSVRecord row : parser) {
        List<String> cells = row.stream().map(cell -> cell.replace('\u00a0', ' ').strip()).toList();
        Line line = new Line(cells, source.lineSpan(source.line((int) row.getCharacterPosition())));
        if (lines.isEmpty() ? isHeader.test(line) : !String.join("", cells).isEmpty()) {
          lines.add(line);
        }
      }
    } catch (UncheckedIOException e) {
      if (!lines.isEmpty()) {
        throw lines.get(lines.size() - 1).error("the row after this one has a quote left open");
      }
    }
    return lines.stream().findFirst().map(top -> new CsvSheet(top, lines.subList(1, lines.size())));
  }

  /** A row's cell under a heading; empty if there is no such column. */
  String cell(Line row, String heading) {
    return row.cell(header.indexOf(heading));
  }
}
