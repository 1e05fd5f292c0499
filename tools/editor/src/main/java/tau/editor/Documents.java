package tau.editor;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.jspecify.annotations.Nullable;
import tau.editor.model.FileModel;
import tau.editor.model.Language;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;
import tau.workbench.link.ClassPath;

/** The open files. Each is checked again when it changes, or when a file that it has read does. */
final class Documents {
  private final Host disk;
  private final ClassPath classPath;
  private final Consumer<PublishDiagnosticsParams> client;
  private final Map<String, OpenDocument> byUri = new ConcurrentHashMap<>();
  private final Map<String, OpenDocument> byRealPath = new ConcurrentHashMap<>();

  Documents(Host disk, ClassPath classPath, Consumer<PublishDiagnosticsParams> client) {
    this.disk = disk;
    this.classPath = classPath;
    this.client = client;
  }

  /** Empty for a text that is not a file, such as an untitled one. */
  static Optional<Path> path(@Nullable String uri) {
    try {
      return uri != null && uri.startsWith("file:")
          ? Optional.of(new File(URI.create(uri.replace(" ", "%20"))).toPath())
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /**
   * A file's name gives its language. Any other text gets a name that suits the editor's choice.
   */
  void open(TextDocumentItem item) {
    String uri = item.getUri();
    String name =
        path(uri).map(Path::toString).orElse("untitled-" + Integer.toHexString(uri.hashCode()));
    Language language =
        Language.ofFile(name).or(() -> Language.ofId(item.getLanguageId())).orElse(null);
    if (language == null) {
      return;
    }
    close(uri);
    Source source =
        source(Language.ofFile(name).isPresent() ? name : name + language.ending, item.getText());
    OpenDocument document =
        new OpenDocument(uri, new Revision(source, item.getVersion(), language, this));
    byUri.put(uri, document);
    byRealPath.put(realPath(source), document);
    revise(document, source, item.getVersion());
  }

  /** A {@link Source} would drop a byte-order mark, which the editor has counted. */
  private static Source source(String name, String text) {
    return Source.of(name, text.startsWith("\uFEFF") ? " " + text.substring(1) : text);
  }

  /** Gives whether another open file is affected. */
  boolean change(
      VersionedTextDocumentIdentifier file, List<TextDocumentContentChangeEvent> changes) {
    OpenDocument document = byUri.get(file.getUri());
    if (document == null) {
      return false;
    }
    Source source = document.revision().source;
    for (TextDocumentContentChangeEvent change : changes) {
      String old = source.text();
      Range range = change.getRange();
      Span gone = range == null ? source.span(0, old.length()) : Positions.span(source, range);
      String text = old.substring(0, gone.start()) + change.getText() + old.substring(gone.end());
      source = source(source.name(), text);
    }
    return revise(document, source, Objects.requireNonNullElse(file.getVersion(), 0));
  }

  private boolean revise(OpenDocument document, Source source, int version) {
    document.revise(source, version);
    String path = realPath(source);
    return recheck(other -> !other.equals(document) && other.revision().hasRead(path));
  }

  void close(String uri) {
    OpenDocument document = byUri.remove(uri);
    if (document != null) {
      String path = realPath(document.revision().source);
      byRealPath.values().remove(document);
      document.close();
      recheck(other -> other.revision().hasRead(path));
    }
  }

  /** Gives whether any file was chosen. */
  boolean recheck(Predicate<OpenDocument> chosen) {
    List<OpenDocument> stale = Lists.filter(byUri.values(), chosen);
    stale.forEach(each -> each.revise(each.revision().source, each.revision().version));
    return !stale.isEmpty();
  }

  /** The answer is null for a file that is not open. */
  <T> CompletableFuture<T> ask(TextDocumentIdentifier file, Function<Revision, T> question) {
    OpenDocument document = byUri.get(file.getUri());
    return document == null ? CompletableFuture.completedFuture(null) : document.ask(question);
  }

  /** Completes when all that has been asked so far is answered. */
  CompletableFuture<Void> answered() {
    var answers = Lists.map(byUri.values(), each -> each.ask(revision -> true));
    return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new));
  }

  Set<String> openPaths() {
    return byRealPath.keySet();
  }

  @Nullable String unsavedText(String realPath) {
    OpenDocument document = byRealPath.get(realPath);
    return document == null ? null : document.revision().source.text();
  }

  Host host(Function<String, @Nullable String> texts) {
    return new UnsavedHost(disk, texts);
  }

  FileModel analyse(Language language, Source source, Function<String, @Nullable String> texts) {
    return language.analyse(source, host(texts), classPath);
  }

  String realPath(Source source) {
    return disk.realPath(source.name());
  }

  /** An open file keeps the editor's own spelling of its address. */
  String uri(Source source) {
    OpenDocument document = byRealPath.get(realPath(source));
    return document != null ? document.uri : Path.of(source.name()).normalize().toUri().toString();
  }

  Location location(Span span) {
    return new Location(uri(span.source()), Positions.range(span));
  }

  void publish(String uri, Revision revision, List<Diagnostic> diagnostics) {
    var problems = Lists.map(diagnostics, each -> Problems.of(each, revision));
    client.accept(new PublishDiagnosticsParams(uri, problems, revision.version));
  }
}
