package tau.editor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import tau.util.Lists;

/** Puts our messages and their fixes in the protocol's terms. */
final class Problems {
  private Problems() {}

  /** A message about the file as a whole stands at its start. */
  static org.eclipse.lsp4j.Diagnostic of(Diagnostic message, Revision revision) {
    var problem = new org.eclipse.lsp4j.Diagnostic();
    problem.setRange(place(message, revision.source));
    problem.setMessage(
        String.join("\n", Lists.concat(List.of(message.message()), message.notes())));
    problem.setSeverity(message.isError() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning);
    problem.setSource("tau");
    List<DiagnosticRelatedInformation> related = new ArrayList<>();
    for (Diagnostic.Label label : Lists.filter(message.labels(), each -> each.span().isUsers())) {
      String text = label.text().isEmpty() ? label.span().excerpt(60) : label.text();
      related.add(
          new DiagnosticRelatedInformation(revision.documents.location(label.span()), text));
    }
    problem.setRelatedInformation(related);
    return problem;
  }

  private static Range place(Diagnostic message, Source file) {
    return Positions.range(message.span().source().equals(file) ? message.span() : file.span(0, 0));
  }

  /** The fixes of the messages on some lines. */
  static List<CodeAction> quickFixes(Revision revision, Range lines) {
    List<CodeAction> actions = new ArrayList<>();
    for (Diagnostic message : revision.diagnostics()) {
      Range range = place(message, revision.source);
      if (range.getStart().getLine() > lines.getEnd().getLine()
          || range.getEnd().getLine() < lines.getStart().getLine()) {
        continue;
      }
      for (Fix fix : message.fixes()) {
        CodeAction action = new CodeAction(fix.title());
        action.setKind(CodeActionKind.QuickFix);
        action.setIsPreferred(message.fixes().size() == 1);
        action.setDiagnostics(List.of(of(message, revision)));
        action.setEdit(edit(fix.edits(), revision.documents));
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
