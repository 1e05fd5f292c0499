package tau.grader.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tau.util.Lists;

/**
 * Confines a command to a file system of its own, which holds only the toolchains, read-only, and
 * the folders that it may write to. It sees no other process, and unless it is a build, no network.
 */
final class Bubblewrap implements Confinement {
  static final String PROGRAM = "bwrap";

  /** Not --die-with-parent, which would kill a worker when the thread that started it ends. */
  private static final List<String> WALLS =
      List.of(
          "--unshare-all --new-session --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp"
              .split(" "));

  private final List<Path> secrets;
  private final Set<Path> visible = ConcurrentHashMap.newKeySet();
  private @Nullable List<String> mavenMounts;

  /** {@code secrets} are real paths. */
  Bubblewrap(List<Path> secrets, List<Path> visible) throws IOException {
    this.secrets = new ArrayList<>(secrets);
    addPrivate(new File("/etc"), 2);
    for (Path path : Lists.concat(Toolchains.folders(), visible)) {
      show(path);
    }
  }

  /** Makes a path visible as it is written and as it really is, and gives the second. */
  private Path show(Path path) throws IOException {
    if (!Files.exists(path)) {
      return path.toAbsolutePath();
    }
    visible.addAll(List.of(path.toAbsolutePath().normalize(), path.toRealPath()));
    return path.toRealPath();
  }

  /** Hides what only its owner may read: if root grades, a command is the owner of such files. */
  private void addPrivate(File folder, int depth) throws IOException {
    File[] entries = folder.listFiles(File::canRead);
    for (File entry : entries == null ? new File[0] : entries) {
      Path path = entry.toPath();
      if (!Files.getPosixFilePermissions(path, NOFOLLOW_LINKS).contains(OTHERS_READ)) {
        secrets.add(path);
      } else if (depth > 1 && Files.isDirectory(path, NOFOLLOW_LINKS)) {
        addPrivate(entry, depth - 1);
      }
    }
  }

  @Override
  public Sandbox open() throws IOException {
    return new Box();
  }

  /** Mounts folders read-only, with something empty over each secret that one of them holds. */
  private static List<String> mounts(Collection<Path> folders, List<Path> secrets)
      throws IOException {
    // In this order a folder comes before all that it holds.
    Map<Path, List<String>> mounts = new TreeMap<>();
    for (Path folder : folders) {
      boolean mounted = isInside(folder, folders) && !isInside(folder, secrets);
      if (mounted || !Files.exists(folder)) {
        continue;
      }
      Path real = folder.toRealPath();
      mounts.putIfAbsent(folder, List.of("--ro-bind", real.toString()));
      List<Path> held = Lists.filter(secrets, secret -> secret.startsWith(real));
      for (Path secret : held) {
        if (!isInside(secret, held)) {
          mounts.put(
              folder.resolve(real.relativize(secret)),
              Files.isDirectory(secret) ? List.of("--tmpfs") : List.of("--ro-bind", "/dev/null"));
        }
      }
    }
    return Lists.flatMap(
        mounts.entrySet(),
        each -> Lists.concat(each.getValue(), List.of(each.getKey().toString())));
  }

  private static boolean isInside(Path path, Collection<Path> folders) {
    return Lists.any(folders, folder -> path.startsWith(folder) && !path.equals(folder));
  }

  /** Found once, since that takes a walk through the whole repository. */
  private synchronized List<String> mavenMounts() throws IOException {
    if (mavenMounts == null) {
      mavenMounts = mounts(List.of(Toolchains.MAVEN_REPOSITORY), Toolchains.installedWithMaven());
    }
    return mavenMounts;
  }

  @Override
  public String toString() {
    return "bubblewrap";
  }

  private final class Box implements Sandbox {
    private final Scratch scratch = new Scratch();
    private final Path folder = scratch.fresh("submission");
    private final Path home = Toolchains.furnish(scratch.fresh("home"));

    Box() throws IOException {}

    @Override
    public Path folder() {
      return folder;
    }

    @Override
    public Spawner online() {
      return (command, place) -> {
        List<String> options = new ArrayList<>(List.of("--share-net"));
        if (Files.exists(place.resolve("pom.xml"))) {
          options.addAll(mavenMounts());
        }
        return confined(command, place, options);
      };
    }

    @Override
    public Spawner offline(List<Path> writable) {
      return (command, place) -> confined(command, place, binds(writable));
    }

    @Override
    public Path share(Path path) throws IOException {
      return show(path);
    }

    /** A command runs as the user who grades. */
    @Override
    public void handOver(Path writable) {}

    private ProcessBuilder confined(List<String> command, Path place, List<String> options)
        throws IOException {
      List<String> words = new ArrayList<>(Executables.locate(List.of(PROGRAM), Path.of("/")));
      words.addAll(WALLS);
      words.addAll(mounts(Set.copyOf(visible), secrets));
      words.addAll(binds(List.of(folder, home)));
      words.addAll(options);
      words.addAll(List.of("--chdir", place.toString(), "--"));
      words.addAll(Executables.locate(command, place));
      ProcessBuilder builder = new ProcessBuilder(words);
      Toolchains.restrict(builder.environment(), home);
      return builder;
    }

    private static List<String> binds(List<Path> writable) {
      return Lists.flatMap(writable, each -> List.of("--bind", each.toString(), each.toString()));
    }

    @Override
    public void close() {
      scratch.close();
    }
  }
}
