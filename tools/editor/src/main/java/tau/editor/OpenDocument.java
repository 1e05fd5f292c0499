package tau.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import tau.editor.model.Language;
import tau.source.Diagnostic;
import tau.source.Source;
import tau.source.Span;

/**
 * A file that is open in the editor. It has a thread of its own for its analysis and its answers,
 * and another for slow checks, so neither those nor another file can hold an answer up.
 */
final class OpenDocument {
  private static final int IDLE_SECONDS = 10;

  final String uri;
  private final ThreadPoolExecutor worker = newWorker();
  private final ThreadPoolExecutor slowWorker = newWorker();
  private final List<Future<?>> checks = new ArrayList<>();
  private volatile Revision revision;
  private boolean closed;

  OpenDocument(String uri, Revision first) {
    this.uri = uri;
    this.revision = first;
  }

  /** Its thread ends when idle, and gives its stack back. */
  private static ThreadPoolExecutor newWorker() {
    return new ThreadPoolExecutor(
        0, 1, IDLE_SECONDS, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Connection::daemon);
  }

  Revision revision() {
    return revision;
  }

  /** Takes a new text, or the same one after a change in another file, and checks it. */
  synchronized void revise(Source source, int version) {
    dropChecks();
    Revision next = new Revision(source, version, revision.language, revision.documents);
    revision = next;
    checks.add(worker.submit(() -> check(next)));
  }

  synchronized void close() {
    closed = true;
    dropChecks();
    revision.documents.publish(uri, revision, List.of());
  }

  /** Only the grammar workbench can be interrupted; the other analyses are quick. */
  private void dropChecks() {
    Language language = revision.language;
    checks.forEach(check -> check.cancel(language != Language.TAU && language != Language.JASMIN));
    checks.clear();
    worker.purge();
    slowWorker.purge();
  }

  private void check(Revision checked) {
    if (publish(checked, () -> checked.model().diagnostics())) {
      checked.model().fullDiagnostics().ifPresent(full -> checkSlowly(checked, full));
    }
  }

  private synchronized void checkSlowly(Revision checked, Supplier<List<Diagnostic>> full) {
    if (isCurrent(checked)) {
      checks.add(slowWorker.submit(() -> publish(checked, full)));
    }
  }

  private synchronized boolean isCurrent(Revision checked) {
    return checked.equals(revision) && !closed;
  }

  /** Gives whether the check came to its end. */
  private boolean publish(Revision checked, Supplier<List<Diagnostic>> check) {
    try {
      publish(checked, check.get());
      return true;
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      Span start = checked.source.span(0, 0);
      publish(checked, List.of(Diagnostic.error(start, "a fault in Tau itself: " + e)));
      return false;
    }
  }

  private synchronized void publish(Revision checked, List<Diagnostic> diagnostics) {
    if (isCurrent(checked)) {
      checked.published = diagnostics;
      checked.documents.publish(uri, checked, diagnostics);
    }
  }

  /** Answers from the text as it is now. A question that is cancelled first is never worked on. */
  <T> CompletableFuture<T> ask(Function<Revision, T> question) {
    Revision asked = revision;
    return CompletableFuture.supplyAsync(() -> question.apply(asked), worker);
  }
}
