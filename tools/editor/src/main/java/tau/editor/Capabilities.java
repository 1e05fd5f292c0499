package tau.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.jspecify.annotations.Nullable;

/** What the editor says that it can do, and what the server offers it. */
record Capabilities(ClientCapabilities client) {
  /** An editor may leave out any part of the answer, which then means no. */
  private static <A, B> boolean says(
      @Nullable A group, Function<A, B> feature, Function<B, Boolean> flag) {
    return Optional.ofNullable(group).map(feature).map(flag).orElse(false);
  }

  boolean showsMarkdown() {
    return says(
        client.getTextDocument(),
        it -> it.getHover(),
        it -> it.getContentFormat() != null && it.getContentFormat().contains(MarkupKind.MARKDOWN));
  }

  boolean showsTrees() {
    return says(
        client.getTextDocument(),
        it -> it.getDocumentSymbol(),
        it -> it.getHierarchicalDocumentSymbolSupport());
  }

  /** Whether a quick fix may come with its edit. */
  boolean takesFixes() {
    return says(
        client.getTextDocument(),
        it -> it.getCodeAction(),
        it -> it.getCodeActionLiteralSupport() != null);
  }

  boolean refreshesInlays() {
    return says(client.getWorkspace(), it -> it.getInlayHint(), it -> it.getRefreshSupport());
  }

  boolean refreshesColours() {
    return says(client.getWorkspace(), it -> it.getSemanticTokens(), it -> it.getRefreshSupport());
  }

  boolean watchesFiles() {
    return says(
        client.getWorkspace(),
        it -> it.getDidChangeWatchedFiles(),
        it -> it.getDynamicRegistration());
  }

  ServerCapabilities server() {
    ServerCapabilities server = new ServerCapabilities();
    TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
    sync.setOpenClose(true);
    sync.setChange(TextDocumentSyncKind.Incremental);
    sync.setSave(true);
    server.setTextDocumentSync(sync);
    server.setHoverProvider(true);
    server.setDefinitionProvider(true);
    server.setReferencesProvider(true);
    server.setDocumentSymbolProvider(true);
    server.setInlayHintProvider(true);
    server.setCodeActionProvider(takesFixes());
    server.setCompletionProvider(new CompletionOptions(false, List.of("/")));
    server.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true));
    if (says(client.getTextDocument(), it -> it.getRename(), it -> it.getPrepareSupport())) {
      server.setRenameProvider(new RenameOptions(true));
    } else {
      server.setRenameProvider(true);
    }
    return server;
  }
}
