package tau.grammar.input;

import java.util.List;

/** Lines of cells, padded so that the columns line up. */
final class TextColumns {
  /** One long cell does not widen its whole column. */
  private static final int WIDEST = 48;

  private TextColumns() {}

  static String aligned(List<List<String>> rows) {
    int[] widths = new int[rows.isEmpty() ? 0 : rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length() > WIDEST ? 0 : row.get(i).length());
      }
    }
    StringBuilder out = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length - 1; i++) {
        out.append(row.get(i)).append(" ".repeat(Math.max(0, widths[i] - row.get(i).length()) + 2));
      }
      out.append(row.get(widths.length - 1)).append('\n');
    }
    return out.toString();
  }
}
