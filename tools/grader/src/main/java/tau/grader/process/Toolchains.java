package tau.grader.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a build needs of the machine that grades: its compilers, and a home like a new user's. */
final class Toolchains {
  private static final Path HOME = Path.of(System.getProperty("user.home"));

  /** The libraries that the instructor's own builds have downloaded. */
  static final Path MAVEN_REPOSITORY = HOME.resolve(".m2/repository");

  private static final List<String> SYSTEM =
      words(
          "/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /var/lib/ghc /nix/store /home/linuxbrew"
              + " /run/current-system /run/systemd/resolve /run/resolvconf /mnt/wsl/resolv.conf");

  /** Where version managers keep compilers. Their commands look for these under the home. */
  private static final List<String> IN_HOME =
      words(".asdf .elan .ghcup .jdks .jenv .local/lib .nvm .opam .pyenv .rbenv .rustup .sdkman");

  /** The variables that tools go by. Any other may hold a password or a token. */
  private static final Pattern INHERITED =
      Pattern.compile(
          "PATH|LANG|LC_\\w+|TZ|CLASSPATH|\\w*LIBRARY_PATH|PYTHONPATH|GOROOT|OPAM_SWITCH_PREFIX"
              + "|(JAVA|MAVEN|GRADLE|KOTLIN|SCALA|RUSTUP)_HOME|(PYENV|DOTNET)_ROOT"
              + "|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(?i:(https?|no)_proxy)");

  /** Maven copies from the instructor's repository what is there, and downloads the rest. */
  private static final String MAVEN_SETTINGS =
      """
      <settings>
        <profiles><profile>
          <id>grader</id>
          <repositories><repository>%1$s</repository></repositories>
          <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
        </profile></profiles>
        <activeProfiles><activeProfile>grader</activeProfile></activeProfiles>
      </settings>
      """;

  private Toolchains() {}

  /** The folders that hold the system and the programs on the path. */
  static List<Path> folders() {
    List<Path> folders = new ArrayList<>();
    SYSTEM.forEach(folder -> folders.add(Path.of(folder)));
    IN_HOME.forEach(folder -> folders.add(HOME.resolve(folder)));
    folders.add(Path.of(System.getProperty("java.home")));
    folders.add(Path.of(System.getenv().getOrDefault("JAVA_HOME", "")));
    for (String entry : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      folders.add(installation(Path.of(entry).normalize()));
    }
    folders.removeIf(folder -> !folder.isAbsolute() || HOME.startsWith(folder));
    return folders;
  }

  /** A {@code bin} beside a {@code lib} is part of an installation, and needs the rest of it. */
  private static Path installation(Path bin) {
    Path prefix = bin.resolve("..").normalize();
    boolean personal = HOME.startsWith(prefix) || prefix.equals(HOME.resolve(".local"));
    return bin.endsWith("bin") && !personal && Files.isDirectory(prefix.resolve("lib"))
        ? prefix
        : bin;
  }

  /** Fills an empty folder that is to be a submission's home. */
  static Path furnish(Path home) throws IOException {
    for (String name : IN_HOME) {
      if (Files.exists(HOME.resolve(name))) {
        Files.createDirectories(home.resolve(name).getParent());
        Files.createSymbolicLink(home.resolve(name), HOME.resolve(name));
      }
    }
    Files.createDirectory(home.resolve("tmp"));
    String repository =
        "<id>grader</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>"
            .formatted(MAVEN_REPOSITORY.toUri().toString().replace("&", "&amp;"));
    Path settings = Files.createDirectory(home.resolve(".m2")).resolve("settings.xml");
    Files.writeString(settings, MAVEN_SETTINGS.formatted(repository));
    return home;
  }

  /** What {@code mvn install} has put in the repository, which may be the course's solutions. */
  static List<Path> installedWithMaven() throws IOException {
    if (!Files.isDirectory(MAVEN_REPOSITORY)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(MAVEN_REPOSITORY.toRealPath())) {
      return files
          .filter(file -> file.endsWith("maven-metadata-local.xml"))
          .map(Path::getParent)
          .toList();
    }
  }

  /** Turns the grader's environment into a submission's. */
  static void restrict(Map<String, String> environment, Path home) {
    environment.keySet().removeIf(INHERITED.asMatchPredicate().negate());
    environment.put("HOME", home.toString());
    environment.put("TMPDIR", home.resolve("tmp").toString());
    // Java takes the home from the user database, and not from HOME.
    environment.put("MAVEN_OPTS", "-Duser.home=" + home + " -Daether.offline.protocols=file");
    environment.put("MAVEN_USER_HOME", home.resolve(".m2").toString());
    environment.put("GRADLE_USER_HOME", home.resolve(".gradle").toString());
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
