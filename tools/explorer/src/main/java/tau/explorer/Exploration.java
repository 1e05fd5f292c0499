package tau.explorer;

import java.util.List;
import tau.host.Messages;
import tau.source.Diagnostic;
import tau.source.Source;

/**
 * What came of exploring some files.
 *
 * @param sources the files that were read: the page may not replace them, and they are watched
 * @param diagnostics printed by the command
 * @param remark printed after them, unless it is empty
 */
public record Exploration(
    List<Source> sources, List<Diagnostic> diagnostics, WebPage page, int status, String remark) {

  /** Of files that do not run, and so fail only by having errors. */
  public Exploration(List<Source> sources, List<Diagnostic> diagnostics, WebPage page) {
    this(sources, diagnostics, page, Messages.statusOf(diagnostics), "");
  }

  static Exploration of(List<Source> sources, List<Diagnostic> diagnostics, PageContents contents) {
    RecordedRun run = contents.run;
    return run == null
        ? new Exploration(sources, diagnostics, contents.page())
        : new Exploration(
            sources, diagnostics, contents.page(), run.ending().status(), run.ending().message());
  }
}
