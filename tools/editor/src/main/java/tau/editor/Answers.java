package tau.editor;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;
import tau.editor.model.FileModel;
import tau.editor.model.Language;
import tau.source.Span;

/** Puts what a {@link FileModel} says in the protocol's terms. */
final class Answers {
  private Answers() {}

  static Hover hover(FileModel.Tooltip explanation, Language language, boolean markdown) {
    // The fence must be longer than any run of backticks in the user's text.
    String fence = "```";
    while (explanation.code().contains(fence)) {
      fence += "`";
    }
    String code =
        markdown
            ? fence + language.id() + "\n" + explanation.code() + "\n" + fence
            : explanation.code();
    String text = (code + "\n\n" + explanation.prose()).strip();
    return new Hover(
        new MarkupContent(markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, text),
        Positions.range(explanation.span()));
  }

  static List<InlayHint> inlays(FileModel model, Range range) {
    Span shown = Positions.span(model.source(), range);
    List<InlayHint> hints = new ArrayList<>();
    for (FileModel.Inlay inlay : model.inlays()) {
      if (inlay.after().after().startsIn(shown)) {
        InlayHint hint =
            new InlayHint(Positions.range(inlay.after()).getEnd(), Either.forLeft(inlay.text()));
        hint.setKind(InlayHintKind.Type);
        hint.setPaddingLeft(!inlay.text().startsWith(":"));
        hints.add(hint);
      }
    }
    return hints;
  }

  /** In the model's order, which puts the innermost names first. */
  static List<CompletionItem> completions(List<FileModel.Suggestion> suggestions) {
    List<CompletionItem> items = new ArrayList<>();
    for (FileModel.Suggestion each : suggestions) {
      CompletionItem item = new CompletionItem(each.text());
      item.setKind(each.role().completionKind());
      item.setDetail(each.detail());
      item.setSortText(Integer.toString(1_000_000 + items.size()));
      item.setTextEdit(Either.forLeft(new TextEdit(Positions.range(each.word()), each.text())));
      items.add(item);
    }
    return items;
  }

  /** The protocol forbids a blank name, and a range that leaves out the name. */
  static List<DocumentSymbol> outline(List<FileModel.OutlineEntry> entries) {
    List<DocumentSymbol> symbols = new ArrayList<>();
    for (FileModel.OutlineEntry each : entries) {
      Span name = each.name();
      Span whole =
          name.source()
              .span(
                  Math.min(each.whole().start(), name.start()),
                  Math.max(each.whole().end(), name.end()));
      if (!each.title().isBlank()) {
        symbols.add(
            new DocumentSymbol(
                each.title(),
                each.role().symbolKind(),
                Positions.range(whole),
                Positions.range(name),
                each.detail(),
                outline(each.children())));
      }
    }
    return symbols;
  }

  /** For an editor that cannot show a tree. */
  @SuppressWarnings("deprecation") // The protocol still demands this form for such an editor.
  static List<SymbolInformation> flat(
      List<DocumentSymbol> outline, String uri, @Nullable String container) {
    List<SymbolInformation> symbols = new ArrayList<>();
    for (DocumentSymbol each : outline) {
      symbols.add(
          new SymbolInformation(
              each.getName(), each.getKind(), new Location(uri, each.getRange()), container));
      symbols.addAll(flat(each.getChildren(), uri, each.getName()));
    }
    return symbols;
  }
}
