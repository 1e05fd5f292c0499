package tau.grader.process;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the program that a command names, as a shell would, and says why one cannot start. */
public final class Executables {
  public static final boolean WINDOWS = File.separatorChar == '\\';

  private static final List<String> SUFFIXES =
      WINDOWS ? List.of(".cmd", ".bat", ".exe", "") : List.of("");

  private Executables() {}

  /** The {@code java} of the JDK that runs the grader. */
  public static String java() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }

  /** The jar or folder from which one of the grader's classes was loaded. */
  public static Path fileOf(Class<?> type) throws IOException {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("cannot find the file of " + type.getName(), e);
    }
  }

  public static boolean isInstalled(String program) {
    return find(program, Path.of("")).isPresent();
  }

  /** Java tries no suffixes, and may look from its own folder, so it is given a full path. */
  static List<String> locate(List<String> command, Path folder) {
    List<String> located = new ArrayList<>(command);
    find(command.get(0), folder).ifPresent(file -> located.set(0, file.toString()));
    return located;
  }

  /** What is in the way of running a program from a folder, if anything is to be seen. */
  public static Optional<String> obstacle(String program, Path folder) {
    Optional<Path> file = find(program, folder);
    if (file.isEmpty()) {
      boolean here = new File(folder.toFile(), program).isFile();
      return Optional.of("there is no program " + program + (here ? "; try ./" + program : ""));
    }
    if (!Files.isExecutable(file.get())) {
      return Optional.of(program + " is not executable; `chmod +x " + program + "` makes it so");
    }
    String firstLine = firstLine(file.get());
    return firstLine.startsWith("#!") && firstLine.endsWith("\r")
        ? Optional.of(program + " has Windows line ends (CRLF); save it with LF")
        : Optional.empty();
  }

  /** The file that a command in {@code folder} means by a program. */
  public static Optional<Path> find(String program, Path folder) {
    boolean path = program.contains("/") || program.contains(File.separator);
    String search = path ? "" : (WINDOWS ? ".;" : "") + System.getenv().getOrDefault("PATH", "");
    return Stream.of(search.split(File.pathSeparator))
        .flatMap(place -> SUFFIXES.stream().map(suffix -> from(folder, place, program + suffix)))
        .filter(file -> file.isFile() && (path || file.canExecute()))
        .map(File::toPath)
        .findFirst();
  }

  private static File from(Path folder, String place, String name) {
    File file = place.isEmpty() ? new File(name) : new File(place, name);
    return file.isAbsolute() ? file : new File(folder.toAbsolutePath().toFile(), file.getPath());
  }

  private static String firstLine(Path file) {
    try {
      return Folders.head(file, 256).split("\n", -1)[0];
    } catch (IOException e) {
      return "";
    }
  }
}
