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
import tau.util.Lists;

/** Puts what a {@link FileModel} says in the protocol's terms. */
final class Answers {
  private Answers() {}

  static @Nullable Hover hover(Revision revision, int offset, boolean markdown) {
    FileModel.Tooltip tooltip = revision.model().explain(offset).orElse(null);
    if (tooltip == null) {
      return null;
    }
    // The fence must be longer than any run of backticks in the user's text.
    String fence = "```";
    while (tooltip.code().contains(fence)) {
      fence += "`";
    }
    String fenced = fence + revision.language.id + "\n" + tooltip.code() + "\n" + fence;
    String text = ((markdown ? fenced : tooltip.code()) + "\n\n" + tooltip.prose()).strip();
    String kind = markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT;
    return new Hover(new MarkupContent(kind, text), Positions.range(tooltip.span()));
  }

  static List<InlayHint> inlays(FileModel model, Range range) {
    Span shown = Positions.span(model.source, range);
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

  /** In the model's order, which puts the innermost names first. A slash asks only in Jasmin. */
  static List<CompletionItem> completions(Revision revision, int offset, boolean afterSlash) {
    if (afterSlash && revision.language != Language.JASMIN) {
      return List.of();
    }
    List<CompletionItem> items = new ArrayList<>();
    for (FileModel.Suggestion each : revision.model().suggestions(offset)) {
      CompletionItem item = new CompletionItem(each.text());
      item.setKind(each.role().completionKind);
      item.setDetail(each.detail());
      item.setSortText(Integer.toString(1_000_000 + items.size()));
      item.setTextEdit(Either.forLeft(new TextEdit(Positions.range(each.word()), each.text())));
      items.add(item);
    }
    return items;
  }

  /** The protocol forbids a blank name. */
  static List<DocumentSymbol> outline(List<FileModel.OutlineEntry> entries) {
    return Lists.map(Lists.filter(entries, each -> !each.title().isBlank()), Answers::symbol);
  }

  /** The protocol forbids a range that leaves out the name. */
  private static DocumentSymbol symbol(FileModel.OutlineEntry entry) {
    Span name = entry.name();
    int start = Math.min(entry.whole().start(), name.start());
    Range whole =
        Positions.range(name.source().span(start, Math.max(entry.whole().end(), name.end())));
    var symbol =
        new DocumentSymbol(entry.title(), entry.role().symbolKind, whole, Positions.range(name));
    symbol.setDetail(entry.detail());
    symbol.setChildren(outline(entry.children()));
    return symbol;
  }

  /** For an editor that cannot show a tree. */
  @SuppressWarnings("deprecation") // The protocol still demands this form for such an editor.
  static List<SymbolInformation> flat(
      List<DocumentSymbol> outline, String uri, @Nullable String container) {
    List<SymbolInformation> symbols = new ArrayList<>();
    for (DocumentSymbol each : outline) {
      Location place = new Location(uri, each.getRange());
      symbols.add(new SymbolInformation(each.getName(), each.getKind(), place, container));
      symbols.addAll(flat(each.getChildren(), uri, each.getName()));
    }
    return symbols;
  }
}
