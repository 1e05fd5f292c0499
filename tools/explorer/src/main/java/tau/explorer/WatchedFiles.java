package tau.explorer;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tau.host.SourceFiles;
import tau.source.Rejection;
import tau.source.Source;

/**
 * Waits for any file that a page depends on to change. A file stays watched when it is missing or
 * no longer read, since mending it may bring it back.
 */
public final class WatchedFiles {
  private static final int POLL_MILLIS = 200;

  /** A way to look at a file or a folder, and what that last gave. */
  private record Probe(Supplier<Object> look, Object seen) {}

  private final Map<String, Probe> probes = new HashMap<>();

  /** Watches a text. It is compared with what was read, so a save during the run is not missed. */
  public void add(Source source) {
    probes.put(source.name(), new Probe(() -> text(source.name()), source.text()));
  }

  /** Watches a text that may not exist yet. */
  public void addText(String file) {
    addOnce(file, () -> text(file));
  }

  /** Watches the files of one kind in a folder, which a Jasmin file may turn out to need. */
  public void addFolder(Path folder, String suffix) {
    addOnce(folder + File.separator + "*" + suffix, () -> stamps(folder, 1, suffix));
  }

  /** Watches a jar, or the class files under a folder. */
  public void addClasses(Path entry) {
    String suffix = Files.isDirectory(entry) ? ".class" : "";
    addOnce(entry + File.separator + "**", () -> stamps(entry, Integer.MAX_VALUE, suffix));
  }

  private void addOnce(String key, Supplier<Object> look) {
    probes.computeIfAbsent(key, added -> new Probe(look, look.get()));
  }

  /** Returns once something has changed and then settled; false if interrupted. */
  public boolean awaitChange() {
    try {
      do {
        Thread.sleep(POLL_MILLIS);
      } while (!lookAgain());
      do {
        Thread.sleep(POLL_MILLIS / 4);
      } while (lookAgain());
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }

  private boolean lookAgain() {
    Map<String, Probe> before = new HashMap<>(probes);
    probes.replaceAll((key, probe) -> new Probe(probe.look(), probe.look().get()));
    return !probes.equals(before);
  }

  private static Object text(String file) {
    try {
      return SourceFiles.read(file).text();
    } catch (Rejection missing) {
      return List.of();
    }
  }

  private static Object stamps(Path root, int depth, String suffix) {
    try (Stream<Path> paths = Files.walk(root, depth)) {
      return paths
          .map(Path::toFile)
          .filter(file -> file.getName().endsWith(suffix))
          .sorted()
          .map(file -> List.of(file, file.lastModified(), file.length()))
          .toList();
    } catch (IOException | UncheckedIOException missing) {
      return List.of();
    }
  }
}
