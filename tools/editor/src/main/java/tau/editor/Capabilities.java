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
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;

/** What the editor says that it can do, and what the server offers it. */
record Capabilities(ClientCapabilities client) {
  /** An editor may leave out any part of the answer, which then means no. */
  private <T> Optional<T> ofDocuments(Function<TextDocumentClientCapabilities, T> part) {
    return Optional.ofNullable(client.getTextDocument()).map(part);
  }

  private <T> Optional<T> ofWorkspace(Function<WorkspaceClientCapabilities, T> part) {
    return Optional.ofNullable(client.getWorkspace()).map(part);
  }

  boolean showsMarkdown() {
    return ofDocuments(each -> each.getHover())
        .map(each -> each.getContentFormat())
        .orElse(List.of())
        .contains(MarkupKind.MARKDOWN);
  }

  boolean showsTrees() {
    return ofDocuments(each -> each.getDocumentSymbol())
        .map(each -> each.getHierarchicalDocumentSymbolSupport())
        .orElse(false);
  }

  boolean refreshesInlays() {
    return ofWorkspace(each -> each.getInlayHint())
        .map(each -> each.getRefreshSupport())
        .orElse(false);
  }

  boolean refreshesColours() {
    return ofWorkspace(each -> each.getSemanticTokens())
        .map(each -> each.getRefreshSupport())
        .orElse(false);
  }

  boolean watchesFiles() {
    return ofWorkspace(each -> each.getDidChangeWatchedFiles())
        .map(each -> each.getDynamicRegistration())
        .orElse(false);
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
    server.setCodeActionProvider(true);
    server.setCompletionProvider(new CompletionOptions(false, List.of("/")));
    server.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(Colours.LEGEND, true));
    if (ofDocuments(each -> each.getRename()).map(each -> each.getPrepareSupport()).orElse(false)) {
      server.setRenameProvider(new RenameOptions(true));
    } else {
      server.setRenameProvider(true);
    }
    return server;
  }
}
