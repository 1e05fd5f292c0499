package tau.driver.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints a Markdown table a row at a time, as the figures come in. */
final class Table {
  private final List<String> headings;

  Table(String title, String... headings) {
    this.headings = List.of(headings);
    line("%n%s%n", title);
    row(headings);
    row(Collections.nCopies(headings.length, "---").toArray(String[]::new));
  }

  void row(String... cells) {
    StringBuilder row = new StringBuilder("|");
    for (int i = 0; i < cells.length; i++) {
      int width = Math.max(headings.get(i).length(), i == 0 ? 28 : 8);
      row.append(String.format(" %" + (i == 0 ? "-" : "") + width + "s |", cells[i]));
    }
    line("%s", row);
  }

  static String time(double seconds) {
    return Math.round(seconds * 1000) + " ms";
  }

  static String ratio(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void line(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
