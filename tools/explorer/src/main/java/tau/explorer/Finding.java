package tau.explorer;

import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;
import tau.util.Lists;

/** A diagnostic, placed on a sheet. */
record Finding(boolean error, Mark mark, List<Mark> labels, List<String> notes) {
  record Mark(int start, int end, int row, String text) {
    Mark(Span span, String text, Sheet sheet) {
      this(sheet.start(span), sheet.end(span), sheet.row(span), text);
    }
  }

  static List<Finding> of(List<Diagnostic> diagnostics, Sheet sheet) {
    return Lists.map(diagnostics, each -> of(each, sheet));
  }

  private static Finding of(Diagnostic diagnostic, Sheet sheet) {
    List<Mark> labels = Lists.map(diagnostic.labels(), it -> new Mark(it.span(), it.text(), sheet));
    labels.removeIf(label -> label.start() == Sheet.NOWHERE || label.text().isEmpty());
    Mark mark = new Mark(diagnostic.span(), diagnostic.message(), sheet);
    return new Finding(diagnostic.isError(), mark, labels, diagnostic.notes());
  }
}
