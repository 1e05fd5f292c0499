package tau.editor.model;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/**
 * The analysis of one version of a file. It is for one thread, but for {@link #fullDiagnostics}.
 */
public interface FileModel {
  /** A declaration in the outline; {@code name} lies within {@code whole}. */
  record OutlineEntry(
      String title, String detail, Role role, Span whole, Span name, List<OutlineEntry> children) {}

  /** Text to show just after a place in the file. */
  record Inlay(Span after, String text) {}

  /** What to say of a place: a line or more of code, and then prose. */
  record Tooltip(Span span, String code, String prose) {}

  /** Text to put in place of {@code word}, which is the part that has been typed. */
  record Suggestion(Span word, String text, Role role, String detail) {}

  /** A keyword, comment or literal. */
  record Highlight(Span span, Role role) {}

  Source source();

  /** The messages that are quick to find. Some may lie in other files. */
  List<Diagnostic> diagnostics();

  /** If there are slow checks, gives their messages with the quick ones. It can be interrupted. */
  default Optional<Supplier<List<Diagnostic>>> fullDiagnostics() {
    return Optional.empty();
  }

  /** The names in this file. */
  List<Mention> mentions();

  default Optional<Mention> mentionAt(int offset) {
    Span place = source().span(offset, offset);
    return mentions().stream()
        .filter(each -> place.startsIn(each.span()))
        .max(Comparator.comparingInt(each -> each.span().start()));
  }

  /** Where to go for the definition of a name. */
  default List<Span> definitions(Mention mention) {
    return mention.declaration().isUsers() ? List.of(mention.declaration()) : List.of();
  }

  /** The other files that may use a name of this one. */
  List<String> relatives(List<Path> roots);

  List<OutlineEntry> outline();

  List<Highlight> highlights();

  Optional<Tooltip> explain(int offset);

  default List<Inlay> inlays() {
    return List.of();
  }

  default List<Suggestion> suggestions(int offset) {
    return List.of();
  }
}
