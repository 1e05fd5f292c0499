package tau.source;

import java.util.List;

/** The one exact repair that a hint names, for an editor to apply. */
public record Fix(String title, List<Edit> edits) {
  /** Puts text in place of a span, which is empty for an insertion. */
  public record Edit(Span span, String text) {}

  public static Fix replace(String title, Span span, String text) {
    return new Fix(title, List.of(new Edit(span, text)));
  }
}
