package tau.editor;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tau.editor.model.FileModel;
import tau.editor.model.Language;
import tau.source.Diagnostic;
import tau.source.Source;

/**
 * One state of an open file and of the files that it reads, with its analysis once that is made.
 */
final class Revision {
  final Source source;
  final int version;
  final Language language;
  final Documents documents;
  private final Set<String> filesRead = ConcurrentHashMap.newKeySet();
  private @Nullable FileModel model;
  volatile @Nullable List<Diagnostic> published;

  Revision(Source source, int version, Language language, Documents documents) {
    this.source = source;
    this.version = version;
    this.language = language;
    this.documents = documents;
  }

  /** Only the document's own thread may ask. */
  FileModel model() {
    if (model == null) {
      model = documents.analyse(language, source, this::read);
    }
    return model;
  }

  private @Nullable String read(String realPath) {
    filesRead.add(realPath);
    return documents.unsavedText(realPath);
  }

  boolean hasRead(String realPath) {
    return filesRead.contains(realPath);
  }

  /** The messages that the editor shows, which include the slow ones once they are found. */
  List<Diagnostic> diagnostics() {
    List<Diagnostic> shown = published;
    return shown == null ? model().diagnostics() : shown;
  }
}
