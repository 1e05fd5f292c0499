package tau.grader.watch;

import java.io.File;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sees which of a project's sources have been saved, added or removed. It polls, since Java's watch
 * service is seconds late on macOS, and sees nothing in a folder that a container or WSL mounts.
 */
public final class ProjectWatcher {
  private static final long POLL_NANOS = 20_000_000;
  private static final long SETTLE_NANOS = 10_000_000;

  /** A large project is polled less often, so that watching takes at most this part of a core. */
  private static final int IDLE_FACTOR = 30;

  /** Only these count, so that a log that the compiler writes starts no endless round of runs. */
  private static final Pattern SOURCE =
      Pattern.compile(
          "[^.#].*\\.(java|j?flex|lex|cup|cf|g4|tau|kts?|scala|py|hs|x|y|l|ml[ily]?|[ch](pp)?|cc|rs"
              + "|go|[jt]s|cs|rb|sh|cmd|gradle|toml|conf|args|input|output)"
              + "|compile|(?i:(gnu)?makefile)|pom\\.xml");

  private static final Pattern NOT_SOURCES =
      Pattern.compile("\\..*|_?build|target|out|dist(-newstyle)?|node_modules|venv");

  private final Path project;
  private Map<Path, Stamp> seen;
  private @Nullable Set<Path> generated;
  private boolean changed;
  private long nextScan;

  private record Stamp(long time, long size) {}

  public ProjectWatcher(Path project) {
    this.project = project.toAbsolutePath();
    this.seen = scan();
  }

  public synchronized Set<Path> sources() {
    return Set.copyOf(seen.keySet());
  }

  /** Whether {@link #await} has something to give. Any thread may ask, and often. */
  public synchronized boolean hasChanges() {
    if (!changed && System.nanoTime() - nextScan >= 0) {
      changed = !scan().equals(seen);
    }
    return changed;
  }

  /** Called after each build. What changed during the first is generated, and is no edit. */
  public synchronized void overlookGenerated() {
    Map<Path, Stamp> now = scan();
    generated = generated == null ? differences(seen, now) : generated;
    generated.forEach(file -> seen.compute(file, (key, old) -> now.get(file)));
  }

  /** Waits for changes, and for the editor to finish writing them, and takes them. */
  public synchronized Set<Path> await() throws InterruptedIOException {
    Map<Path, Stamp> before = seen;
    while (true) {
      Map<Path, Stamp> now = scan();
      Set<Path> files = differences(seen, now);
      if (!files.isEmpty() && now.equals(before)) {
        seen = now;
        changed = false;
        return files;
      }
      before = now;
      pause(files.isEmpty() ? nextScan - System.nanoTime() : SETTLE_NANOS);
    }
  }

  private static Set<Path> differences(Map<Path, Stamp> old, Map<Path, Stamp> now) {
    Set<Path> files = new TreeSet<>(old.keySet());
    files.addAll(now.keySet());
    files.removeIf(file -> Objects.equals(old.get(file), now.get(file)));
    return files;
  }

  private Map<Path, Stamp> scan() {
    long start = System.nanoTime();
    Map<Path, Stamp> stamps = new HashMap<>();
    scan(project.toFile(), stamps);
    nextScan = start + Math.max(POLL_NANOS, IDLE_FACTOR * (System.nanoTime() - start));
    return stamps;
  }

  /** A file may go at any moment, which {@code java.io} takes without an exception. */
  private static void scan(File folder, Map<Path, Stamp> stamps) {
    File[] entries = folder.listFiles();
    for (File entry : entries == null ? new File[0] : entries) {
      if (!entry.isDirectory()) {
        if (SOURCE.matcher(entry.getName()).matches()) {
          stamps.put(entry.toPath(), new Stamp(entry.lastModified(), entry.length()));
        }
      } else if (!NOT_SOURCES.matcher(entry.getName()).matches()
          && !Files.isSymbolicLink(entry.toPath())) {
        scan(entry, stamps);
      }
    }
  }

  private static void pause(long nanos) throws InterruptedIOException {
    try {
      TimeUnit.NANOSECONDS.sleep(nanos);
    } catch (InterruptedException e) {
      throw new InterruptedIOException("stopped watching");
    }
  }
}
