package tau.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;

/** Puts our messages and their fixes in the protocol's terms. */
final class Problems {
  private Problems() {}

  /** A message about the file as a whole stands at its start. */
  static org.eclipse.lsp4j.Diagnostic of(Diagnostic message, Source file, Documents documents) {
    var problem =
        new org.eclipse.lsp4j.Diagnostic(
            Positions.range(place(message, file)),
            Stream.concat(Stream.of(message.message()), message.notes().stream())
                .collect(Collectors.joining("\n")),
            message.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
            "tau");
    problem.setRelatedInformation(
        message.labels().stream()
            .filter(label -> label.span().isUsers())
            .map(
                label ->
                    new DiagnosticRelatedInformation(
                        documents.location(label.span()),
                        label.text().isEmpty() ? label.span().excerpt(60) : label.text()))
            .toList());
    return problem;
  }

  private static Span place(Diagnostic message, Source file) {
    return message.span().source().equals(file) ? message.span() : file.span(0, 0);
  }

  /** The fixes of the messages on some lines. */
  static List<CodeAction> quickFixes(Revision revision, Range lines, Documents documents) {
    List<CodeAction> actions = new ArrayList<>();
    for (Diagnostic message : revision.diagnostics()) {
      Range range = Positions.range(place(message, revision.source()));
      if (range.getStart().getLine() > lines.getEnd().getLine()
          || range.getEnd().getLine() < lines.getStart().getLine()) {
        continue;
      }
      for (Fix fix : message.fixes()) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setIsPreferred(message.fixes().size() == 1);
        action.setDiagnostics(List.of(of(message, revision.source(), documents)));
        action.setEdit(edit(fix.edits(), documents));
        actions.add(action);
      }
    }
    return actions;
  }

  static WorkspaceEdit edit(List<Fix.Edit> edits, Documents documents) {
    Map<String, List<TextEdit>> changes = new LinkedHashMap<>();
    for (Fix.Edit edit : edits) {
      changes
          .computeIfAbsent(documents.uri(edit.span().source()), uri -> new ArrayList<>())
          .add(new TextEdit(Positions.range(edit.span()), edit.text()));
    }
    return new WorkspaceEdit(changes);
  }
}
