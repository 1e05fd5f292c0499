package tau.editor.model;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tau.source.Diagnostic;
import tau.source.Host;
import tau.source.Source;
import tau.source.Span;

/**
 * The analysis of one version of a file. It is for one thread, but for {@link #fullDiagnostics}.
 */
public abstract class FileModel {
  /** A declaration in the outline; {@code name} lies within {@code whole}. */
  public record OutlineEntry(
      String title, String detail, Role role, Span whole, Span name, List<OutlineEntry> children) {
    static OutlineEntry leaf(String title, String detail, Role role, Span span) {
      return new OutlineEntry(title, detail, role, span, span, List.of());
    }
  }

  /** Text to show just after a place in the file. */
  public record Inlay(Span after, String text) {}

  /** What to say of a place: a line or more of code, and then prose. */
  public record Tooltip(Span span, String code, String prose) {}

  /** Text to put in place of {@code word}, which is the part that has been typed. */
  public record Suggestion(Span word, String text, Role role, String detail) {}

  /** A keyword, comment or literal. */
  public record Highlight(Span span, Role role) {}

  public final Source source;
  final Host host;
  private @Nullable List<Mention> mentions;

  FileModel(Source source, Host host) {
    this.source = source;
    this.host = host;
  }

  /** The messages that are quick to find. Some may lie in other files. */
  public abstract List<Diagnostic> diagnostics();

  /** If there are slow checks, gives their messages with the quick ones. It can be interrupted. */
  public Optional<Supplier<List<Diagnostic>>> fullDiagnostics() {
    return Optional.empty();
  }

  abstract List<Mention> findMentions();

  /** The names in this file. */
  public List<Mention> mentions() {
    mentions = mentions == null ? findMentions() : mentions;
    return mentions;
  }

  public Optional<Mention> mentionAt(int offset) {
    Span place = source.span(offset, offset);
    return mentions().stream()
        .filter(each -> place.startsIn(each.span()))
        .max(Comparator.comparingInt(each -> each.span().start()));
  }

  /** Where to go for the definition of the name at an offset. */
  public List<Span> definitionsAt(int offset) {
    return mentionAt(offset).map(this::definitions).orElse(List.of());
  }

  List<Span> definitions(Mention mention) {
    return mention.declaration().isUsers() ? List.of(mention.declaration()) : List.of();
  }

  /** The other files that may use a name of this one. */
  public abstract List<String> relatives(List<Path> roots);

  public abstract List<OutlineEntry> outline();

  public abstract List<Highlight> highlights();

  public abstract Optional<Tooltip> explain(int offset);

  public List<Inlay> inlays() {
    return List.of();
  }

  public List<Suggestion> suggestions(int offset) {
    return List.of();
  }
}
