package tau.explorer;

import java.util.List;
import java.util.Optional;
import tau.host.SourceFiles;
import tau.source.Rejection;
import tau.source.Source;

/** Waits for a file to be saved. It compares texts, so it misses no save, however that was made. */
public final class Saves {
  private static final int POLL_MILLIS = 200;

  private Saves() {}

  /** The first file, read again once any of them has changed; empty if interrupted. */
  public static Optional<Source> awaitNext(List<Source> files) {
    while (true) {
      try {
        Thread.sleep(POLL_MILLIS);
      } catch (InterruptedException e) {
        return Optional.empty();
      }
      Optional<Source> main = reread(files.get(0));
      if (main.isPresent() && files.stream().anyMatch(Saves::hasChanged)) {
        return main;
      }
    }
  }

  private static boolean hasChanged(Source file) {
    return reread(file).filter(now -> !now.text().equals(file.text())).isPresent();
  }

  /** An editor may take a file away for a moment while it saves. */
  private static Optional<Source> reread(Source file) {
    try {
      return Optional.of(SourceFiles.read(file.name()));
    } catch (Rejection missing) {
      return Optional.empty();
    }
  }
}
