package tau.source;

import java.util.Comparator;
import java.util.List;
import tau.util.Lists;

/**
 * One message about the user's input.
 *
 * @param labels marked places, each with a few words; one may be {@code span} itself
 * @param notes paragraphs under the quoted source, hints among them
 * @param fixes the hints that name one exact repair, as edits
 */
public record Diagnostic(
    Severity severity,
    Span span,
    String message,
    List<Label> labels,
    List<String> notes,
    List<Fix> fixes) {
  public enum Severity {
    ERROR,
    /** Other tools get the input wrong, though ours do not: a warning, unless {@link #strictly}. */
    ERROR_ELSEWHERE,
    WARNING
  }

  public record Label(Span span, String text) {}

  public static Diagnostic error(Span span, String message) {
    return new Diagnostic(Severity.ERROR, span, message, List.of(), List.of(), List.of());
  }

  public static Diagnostic warning(Span span, String message) {
    return new Diagnostic(Severity.WARNING, span, message, List.of(), List.of(), List.of());
  }

  public static Diagnostic errorElsewhere(Span span, String message) {
    return new Diagnostic(Severity.ERROR_ELSEWHERE, span, message, List.of(), List.of(), List.of());
  }

  /** As a check reports it, whose input may be meant for other tools. */
  public Diagnostic strictly() {
    return severity == Severity.ERROR_ELSEWHERE
        ? new Diagnostic(Severity.ERROR, span, message, labels, notes, fixes)
        : this;
  }

  public Diagnostic label(Span place, String text) {
    return new Diagnostic(
        severity, span, message, plus(labels, new Label(place, text)), notes, fixes);
  }

  public Diagnostic note(String text) {
    return new Diagnostic(severity, span, message, labels, plus(notes, text), fixes);
  }

  public Diagnostic hint(String text) {
    return note("hint: " + text);
  }

  public Diagnostic fix(Fix fix) {
    return new Diagnostic(severity, span, message, labels, notes, plus(fixes, fix));
  }

  /** The hint and the fix for a misspelt word, which is this diagnostic's span. */
  public Diagnostic didYouMean(String word) {
    return hint("did you mean `" + word + "`?")
        .fix(Fix.replace("Change to `" + word + "`", span, word));
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Rejection rejection() {
    return new Rejection(List.of(this));
  }

  public static List<Diagnostic> inSourceOrder(List<Diagnostic> diagnostics) {
    if (diagnostics.isEmpty()) {
      return List.of();
    }
    return diagnostics.stream()
        .sorted(
            Comparator.comparing((Diagnostic each) -> each.span().source().name())
                .thenComparing(each -> each.span().start()))
        .toList();
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return List.copyOf(Lists.concat(list, List.of(last)));
  }
}
