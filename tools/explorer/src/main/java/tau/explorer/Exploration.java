package tau.explorer;

import java.util.List;
import tau.runtime.Stop;
import tau.source.Diagnostic;
import tau.source.Source;

/**
 * What came of exploring a file.
 *
 * @param sources the files that were read, the main one first
 */
public record Exploration(List<Source> sources, List<Diagnostic> diagnostics, Contents contents) {
  public int status() {
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      return Stop.REJECTED;
    }
    Run run = contents.run();
    return run == null ? 0 : run.ending().status();
  }
}
