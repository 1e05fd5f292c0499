package tau.editor;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import tau.editor.model.Language;
import tau.source.Host;
import tau.util.Lists;
import tau.workbench.link.ClassPath;

/**
 * The protocol's methods. They run on the thread that reads the messages, which only keeps the
 * texts up to date; each question goes on to the thread of its document.
 */
public final class TauLanguageServer {
  private static final int EXIT_SECONDS = 5;

  private final Lifecycle lifecycle = new Lifecycle();
  private final CompletableFuture<Boolean> exited = new CompletableFuture<>();
  private final Connection connection;
  private final LanguageClient client;
  private final Documents documents;
  private Capabilities capabilities = new Capabilities(new ClientCapabilities());
  private References references;

  /** {@code disk} has the files that are not open, and {@code classPath} the classes for Jasmin. */
  public TauLanguageServer(Host disk, ClassPath classPath, InputStream in, OutputStream out) {
    connection = new Connection(this, in, out);
    client = connection.client();
    documents = new Documents(disk, classPath, client::publishDiagnostics);
    references = new References(documents, List.of());
  }

  /** Serves until {@code exit} or the end of the input, and gives the exit status. */
  public int serve() {
    CompletableFuture.anyOf(connection.listen(lifecycle), exited).join();
    documents
        .answered()
        .thenCompose(done -> connection.flush())
        .completeOnTimeout(null, EXIT_SECONDS, TimeUnit.SECONDS)
        .join();
    return lifecycle.isShutDown() ? 0 : 1;
  }

  @JsonRequest("initialize")
  @SuppressWarnings("deprecation") // An editor without workspace folders has only rootUri.
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    if (params.getCapabilities() != null) {
      capabilities = new Capabilities(params.getCapabilities());
    }
    Stream<String> uris =
        params.getWorkspaceFolders() == null
            ? Stream.ofNullable(params.getRootUri())
            : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri);
    references =
        new References(documents, uris.flatMap(it -> Documents.path(it).stream()).toList());
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities.server(), new ServerInfo("tau")));
  }

  @JsonNotification("initialized")
  @SuppressWarnings("FutureReturnValueIgnored") // If it is refused, saving a file still checks all.
  public void initialized(InitializedParams params) {
    if (capabilities.watchesFiles()) {
      var watcher = new FileSystemWatcher(Either.forLeft(Language.GLOB));
      var options = new DidChangeWatchedFilesRegistrationOptions(List.of(watcher));
      var registration = new Registration("files", "workspace/didChangeWatchedFiles", options);
      client.registerCapability(new RegistrationParams(List.of(registration)));
    }
  }

  @JsonRequest("shutdown")
  public CompletableFuture<Void> shutdown() {
    return documents.answered();
  }

  @JsonNotification("exit")
  public void exit() {
    exited.complete(true);
  }

  @JsonNotification("textDocument/didOpen")
  public void didOpen(DidOpenTextDocumentParams params) {
    documents.open(params.getTextDocument());
  }

  @JsonNotification("textDocument/didChange")
  public void didChange(DidChangeTextDocumentParams params) {
    refreshIf(documents.change(params.getTextDocument(), params.getContentChanges()));
  }

  @JsonNotification("textDocument/didClose")
  public void didClose(DidCloseTextDocumentParams params) {
    documents.close(params.getTextDocument().getUri());
  }

  /** A file that is saved for the first time may be one that another lacks. */
  @JsonNotification("textDocument/didSave")
  public void didSave(DidSaveTextDocumentParams params) {
    refreshIf(documents.recheck(other -> !other.uri.equals(params.getTextDocument().getUri())));
  }

  @JsonNotification("workspace/didChangeWatchedFiles")
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    List<String> changed = Lists.map(params.getChanges(), change -> change.getUri());
    refreshIf(documents.recheck(other -> Lists.any(changed, uri -> !uri.equals(other.uri))));
  }

  /** An editor asks again by itself only about the file that is being typed in. */
  @SuppressWarnings("FutureReturnValueIgnored") // The editor's answer is empty.
  private void refreshIf(boolean othersChanged) {
    if (othersChanged && capabilities.refreshesInlays()) {
      client.refreshInlayHints();
    }
    if (othersChanged && capabilities.refreshesColours()) {
      client.refreshSemanticTokens();
    }
  }

  private <T> CompletableFuture<T> ask(
      TextDocumentPositionParams params, BiFunction<Revision, Integer, T> question) {
    return documents.ask(
        params.getTextDocument(),
        file -> question.apply(file, Positions.offset(file.source, params.getPosition())));
  }

  @JsonRequest("textDocument/hover")
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return ask(params, (file, at) -> Answers.hover(file, at, capabilities.showsMarkdown()));
  }

  @JsonRequest("textDocument/definition")
  public CompletableFuture<List<Location>> definition(DefinitionParams params) {
    return ask(
        params, (file, at) -> Lists.map(file.model().definitionsAt(at), documents::location));
  }

  @JsonRequest("textDocument/references")
  public CompletableFuture<List<Location>> references(ReferenceParams params) {
    boolean withDeclaration = params.getContext().isIncludeDeclaration();
    return ask(params, (file, at) -> references.of(file, at, withDeclaration));
  }

  @JsonRequest("textDocument/prepareRename")
  public CompletableFuture<Range> prepareRename(PrepareRenameParams params) {
    return ask(params, (file, at) -> Positions.range(References.renamable(file, at).span()));
  }

  @JsonRequest("textDocument/rename")
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return ask(params, (file, at) -> references.rename(file, at, params.getNewName()));
  }

  @JsonRequest("textDocument/completion")
  public CompletableFuture<List<CompletionItem>> completion(CompletionParams params) {
    boolean afterSlash =
        params.getContext() != null && "/".equals(params.getContext().getTriggerCharacter());
    return ask(params, (file, at) -> Answers.completions(file, at, afterSlash));
  }

  @JsonRequest("textDocument/documentSymbol")
  public CompletableFuture<List<?>> documentSymbol(DocumentSymbolParams params) {
    return documents.ask(
        params.getTextDocument(),
        revision -> {
          List<DocumentSymbol> outline = Answers.outline(revision.model().outline());
          return capabilities.showsTrees()
              ? outline
              : Answers.flat(outline, params.getTextDocument().getUri(), null);
        });
  }

  @JsonRequest("textDocument/inlayHint")
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return documents.ask(
        params.getTextDocument(), revision -> Answers.inlays(revision.model(), params.getRange()));
  }

  @JsonRequest("textDocument/semanticTokens/full")
  public CompletableFuture<SemanticTokens> semanticTokens(SemanticTokensParams params) {
    return documents.ask(params.getTextDocument(), revision -> Colours.of(revision.model()));
  }

  @JsonRequest("textDocument/codeAction")
  public CompletableFuture<List<CodeAction>> codeAction(CodeActionParams params) {
    List<String> only = params.getContext().getOnly();
    boolean wanted =
        capabilities.takesFixes() && (only == null || only.contains(CodeActionKind.QuickFix));
    return documents.ask(
        params.getTextDocument(),
        file -> wanted ? Problems.quickFixes(file, params.getRange()) : List.of());
  }
}
