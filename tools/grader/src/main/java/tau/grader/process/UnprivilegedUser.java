package tau.grader.process;

import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Confines each submission by running it as a user of its own, who has no account and owns nothing
 * else. It takes root, but no namespaces, which most containers forbid. The secrets are closed to
 * other users for as long as it is in use.
 */
final class UnprivilegedUser implements Confinement {
  private static final String PROGRAM = "setpriv";
  private static final String MODE = "unix:mode";
  private static final int OTHERS = 0b000_000_111;
  private static final int OWNER_ONLY = 0b111_000_000;
  private static final int GROUP_MAY_PASS = 0b111_001_000;
  private static final int OPEN_TO_READ = 0b111_101_101;

  /** Above the usual accounts, and within the 65,536 users that a container may be limited to. */
  private static final int FIRST_USER = 20_000;

  private static final int LAST_USER = 60_000;

  /** Any user may write to these. */
  private static final List<String> COMMON_FOLDERS =
      List.of("/tmp", "/var/tmp", "/dev/shm", "/run/lock");

  private final List<Path> secrets;
  private final Map<Path, Integer> formerModes = new ConcurrentHashMap<>();
  private final AtExit reopener = new AtExit(this::reopenSecrets);
  private final Scratch copies = new Scratch();
  private final Map<Path, Path> shared = new HashMap<>();
  private int lastUser = ThreadLocalRandom.current().nextInt(FIRST_USER, LAST_USER);

  /** {@code secrets} are real paths. */
  UnprivilegedUser(List<Path> secrets) throws IOException {
    this.secrets = secrets;
    Files.setAttribute(copies.folder(), MODE, OPEN_TO_READ);
  }

  static boolean isPossible() {
    return Executables.isInstalled(PROGRAM) && owner(Path.of("/proc/self/status")) == 0;
  }

  @Override
  public synchronized Sandbox open() throws IOException {
    for (Path secret : secrets) {
      int mode = (int) Files.getAttribute(secret, MODE);
      if ((mode & OTHERS) != 0) {
        formerModes.put(secret, mode);
        Files.setAttribute(secret, MODE, mode & ~OTHERS);
      }
    }
    String accounts = Files.readString(Path.of("/etc/passwd"));
    do {
      lastUser = lastUser < LAST_USER ? lastUser + 1 : FIRST_USER;
    } while (accounts.contains(":" + lastUser + ":") || !processesOf(lastUser).isEmpty());
    return new Account(lastUser);
  }

  /** A copy that all may read, since the original may lie in a folder that only root may enter. */
  private synchronized Path copyOf(Path original) throws IOException {
    if (!shared.containsKey(original) && Files.exists(original)) {
      Path copy = copies.folder().resolve(shared.size() + "-" + original.getFileName());
      try (Stream<Path> paths = Files.walk(original, FOLLOW_LINKS)) {
        for (Path path : paths.filter(Files::exists).toList()) {
          Path real = path.toRealPath();
          if (secrets.stream().noneMatch(s -> real.startsWith(s) && isInside(s, original))) {
            Path made = Files.copy(path, copy.resolve(original.relativize(path)));
            Files.setAttribute(made, MODE, OPEN_TO_READ);
          }
        }
      }
      shared.put(original, copy);
    }
    return shared.getOrDefault(original, original);
  }

  /** A secret inside the shared path stays hidden, but a shared path may lie inside a secret. */
  private static boolean isInside(Path secret, Path original) {
    return secret.equals(original) || !original.startsWith(secret);
  }

  private static List<ProcessHandle> processesOf(int user) {
    return ProcessHandle.allProcesses()
        .filter(process -> owner(Path.of("/proc/" + process.pid())) == user)
        .toList();
  }

  /** -1 if the file has gone. */
  private static int owner(Path file) {
    try {
      return (int) Files.getAttribute(file, "unix:uid", NOFOLLOW_LINKS);
    } catch (IOException e) {
      return -1;
    }
  }

  private void reopenSecrets() {
    formerModes.forEach(
        (secret, mode) -> {
          try {
            Files.setAttribute(secret, MODE, mode);
          } catch (IOException e) {
            System.err.println("warning: cannot give " + secret + " its permissions back");
          }
        });
  }

  @Override
  public void close() {
    try (copies) {
      reopener.close();
    }
  }

  @Override
  public String toString() {
    return "an unprivileged user";
  }

  private final class Account implements Sandbox {
    private final Scratch scratch = new Scratch();
    private final Path folder = scratch.fresh("submission");
    private final Path home = Toolchains.furnish(scratch.fresh("home"));
    private final int user;
    private boolean given;

    Account(int user) throws IOException {
      this.user = user;
    }

    @Override
    public Path folder() {
      return folder;
    }

    @Override
    public Spawner online() {
      return offline(List.of());
    }

    @Override
    public Spawner offline(List<Path> writable) {
      return (command, place) -> {
        giveSubmission();
        for (Path each : writable) {
          admit(each);
        }
        List<String> words = new ArrayList<>(Executables.locate(List.of(PROGRAM), Path.of("/")));
        words.addAll(List.of("--reuid=" + user, "--regid=" + user, "--clear-groups"));
        words.addAll(List.of("--no-new-privs", "--"));
        words.addAll(Executables.locate(command, place));
        ProcessBuilder builder = new ProcessBuilder(words).directory(place.toFile());
        Toolchains.restrict(builder.environment(), home);
        return builder;
      };
    }

    /** Only before its first command, which could swap a folder for a link during the walk. */
    private synchronized void giveSubmission() throws IOException {
      for (Path top : given ? List.<Path>of() : List.of(folder, home)) {
        try (Stream<Path> paths = Files.walk(top)) {
          for (Path path : paths.toList()) {
            give(path);
          }
        }
        admit(top);
      }
      given = true;
    }

    /** The folder above stays root's, so that this one cannot be replaced. */
    private void admit(Path writable) throws IOException {
      give(writable);
      Files.setAttribute(writable, MODE, OWNER_ONLY);
      Files.setAttribute(writable.resolve(".."), "unix:gid", user);
      Files.setAttribute(writable.resolve(".."), MODE, GROUP_MAY_PASS);
    }

    @Override
    public void handOver(Path writable) throws IOException {
      for (Path entry : Folders.entries(writable)) {
        give(entry);
      }
    }

    private void give(Path path) throws IOException {
      Files.setAttribute(path, "unix:uid", user, NOFOLLOW_LINKS);
    }

    @Override
    public Path share(Path path) throws IOException {
      return copyOf(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath());
    }

    @Override
    public void close() {
      processesOf(user).forEach(ProcessHandle::destroyForcibly);
      for (String common : COMMON_FOLDERS) {
        File[] left = new File(common).listFiles(file -> owner(file.toPath()) == user);
        Stream.of(left == null ? new File[0] : left).map(File::toPath).forEach(Folders::delete);
      }
      scratch.close();
    }
  }
}
