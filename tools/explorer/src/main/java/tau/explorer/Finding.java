package tau.explorer;

import java.util.List;
import tau.source.Diagnostic;
import tau.source.Span;

/** A diagnostic, placed on a sheet. */
record Finding(boolean error, Mark mark, List<Mark> labels, List<String> notes) {
  record Mark(int start, int end, int row, String text) {
    Mark(Span span, String text, Sheet sheet) {
      this(sheet.start(span), sheet.end(span), sheet.row(span), text);
    }
  }

  static List<Finding> of(List<Diagnostic> diagnostics, Sheet sheet) {
    return diagnostics.stream().map(each -> of(each, sheet)).toList();
  }

  private static Finding of(Diagnostic diagnostic, Sheet sheet) {
    return new Finding(
        diagnostic.isError(),
        new Mark(diagnostic.span(), diagnostic.message(), sheet),
        diagnostic.labels().stream()
            .map(label -> new Mark(label.span(), label.text(), sheet))
            .filter(mark -> mark.start() != Sheet.NOWHERE && !mark.text().isEmpty())
            .toList(),
        diagnostic.notes());
  }
}
