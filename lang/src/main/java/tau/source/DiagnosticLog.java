package tau.source;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tau.util.Lists;

/**
 * Collects the messages of the passes, and leaves out those that follow from an earlier mistake.
 *
 * <p>A pass that has had to guess what some text means marks that text as damaged. A later message
 * that points at damaged text may be about the guess, so it is dropped.
 */
public final class DiagnosticLog {
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Map<Source, BitSet> damaged = new HashMap<>();
  private final Set<String> skippedWords = new HashSet<>();
  private boolean lacksFile;
  private int errorCount;

  public void add(Diagnostic diagnostic) {
    if (!isDamaged(diagnostic.span())
        && !Lists.any(diagnostic.labels(), label -> isDamaged(label.span()))) {
      diagnostics.add(diagnostic);
      errorCount += diagnostic.isError() ? 1 : 0;
    }
  }

  public void addAll(List<Diagnostic> several) {
    several.forEach(this::add);
  }

  public void markDamaged(Span span) {
    if (span.isUsers()) {
      damaged.computeIfAbsent(span.source(), source -> new BitSet()).set(span.start(), end(span));
    }
  }

  public boolean isDamaged(Span span) {
    BitSet marked = damaged.get(span.source());
    return marked != null && !marked.get(span.start(), end(span)).isEmpty();
  }

  /** An empty span counts as the character after it. */
  private static int end(Span span) {
    return Math.max(span.end(), span.start() + 1);
  }

  /** Marks text that the parser could not read, and that may have declared any word in it. */
  public void markSkipped(Span span) {
    markDamaged(span);
    String text = Normalizer.normalize(span.text(), Normalizer.Form.NFC);
    skippedWords.addAll(List.of(text.split("[^\\p{L}\\p{M}\\p{Nd}_']+")));
    skippedWords.addAll(List.of(text.split("[^-+*/%<>=!&|^~?@$:]+")));
    lacksFile |= skippedWords.contains("import");
  }

  /** Notes that a file of the program could not be read, so that any name may be declared. */
  public void markFileMissing() {
    lacksFile = true;
  }

  /** Whether a name or an operator may have a declaration that the parser did not see. */
  public boolean mayBeDeclared(String word) {
    return lacksFile || wasSkipped(word);
  }

  public boolean wasSkipped(String word) {
    return skippedWords.contains(word);
  }

  public int errorCount() {
    return errorCount;
  }

  /** The messages so far, in the order of the source. */
  public List<Diagnostic> diagnostics() {
    return Diagnostic.inSourceOrder(diagnostics);
  }

  /** For a caller that cannot go on after an error. */
  public void rejectIfErrors() {
    if (errorCount > 0) {
      throw new Rejection(diagnostics());
    }
  }
}
