package tau.workbench.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.Fix;
import tau.source.Source;
import tau.source.Span;
import tau.util.Lists;

/** Places and texts for the fixes of a Jasmin file, which keep its indentation and line ends. */
public final class TextEdits {
  /** Merging takes quadratic time, so a fix mends only so many places at once. */
  private static final int MAX_MERGED = 200;

  private TextEdits() {}

  public static Span part(Span span, int from, int to) {
    return span.source().span(span.start() + from, span.start() + to);
  }

  /** What starts a new line that is indented like the line of {@code span}. */
  public static String lineBreak(Span span) {
    Span line = span.source().lineSpan(span.line());

    return (span.source().text().startsWith("\r\n", line.end()) ? "\r\n" : "\n")
        + span.indentation();
  }

  /** The fix of one edit, named for what it writes. */
  public static Fix replace(Span span, String text) {
    String title =
        text.isBlank() ? "Remove `" + span.excerpt(40) + "`" : "Write `" + text.strip() + "`";
    return Fix.replace(
        span.text().isEmpty() && text.isBlank() ? "Start a new line" : title, span, text);
  }

  public static Fix lineAfter(Span anchor, String line) {
    Source source = anchor.source();
    return replace(source.lineSpan(source.line(anchor.end())).after(), lineBreak(anchor) + line);
  }

  /** The first fault, with the edits of the second at any places that it does not edit itself. */
  public static Diagnostic merge(Diagnostic first, Diagnostic second) {
    if (first.fixes().isEmpty()
        || second.fixes().isEmpty()
        || first.fixes().get(0).edits().size() >= MAX_MERGED) {
      return first;
    }
    Fix fix = first.fixes().get(0);
    Map<Span, Fix.Edit> edits = new LinkedHashMap<>();
    for (Fix.Edit edit : Lists.concat(fix.edits(), second.fixes().get(0).edits())) {
      edits.putIfAbsent(edit.span(), edit);
    }
    List<Fix> both = List.of(new Fix(fix.title(), List.copyOf(edits.values())));
    return new Diagnostic(
        first.severity(), first.span(), first.message(), first.labels(), first.notes(), both);
  }

  /** A hint that says what to write in the place of the fault, with its fix. */
  public static Diagnostic write(Diagnostic fault, String text) {
    return write(fault, fault.span(), text);
  }

  public static Diagnostic write(Diagnostic fault, Span place, String text) {
    return fault.hint("write `" + text + "`").fix(replace(place, text));
  }

  /** A hint that offers a word for the place of the fault, with its fix. */
  public static Diagnostic suggest(Diagnostic fault, String word) {
    return fault.hint("did you mean `" + word + "`?").fix(replace(fault.span(), word));
  }
}
