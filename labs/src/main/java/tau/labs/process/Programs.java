package tau.labs.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Finds the program that a command names, as a shell would, and says why one does not start. */
public final class Programs {
  public static final boolean WINDOWS = File.separatorChar == '\\';

  private static final List<String> SUFFIXES =
      WINDOWS ? List.of(".cmd", ".bat", ".exe", "") : List.of("");

  private Programs() {}

  /** Java looks for {@code ./compile} from its own folder on some systems, so give a full path. */
  public static List<String> locate(List<String> command, Path folder) {
    List<String> located = new ArrayList<>(command);
    String name = command.get(0);
    boolean path = name.contains("/") || name.contains(File.separator);
    for (String suffix : SUFFIXES) {
      Path file = folder.resolve(name + suffix).toAbsolutePath().normalize();
      if ((path || WINDOWS) && Files.isRegularFile(file)) {
        located.set(0, file.toString());
        break;
      }
    }
    return located;
  }

  /** Whether the command names a program by a path at which there is none. */
  public static boolean isMissing(List<String> command, Path folder) {
    String program = locate(command, folder).get(0);
    return program.contains("/") && !Files.isRegularFile(folder.resolve(program));
  }

  static String whyNotStarted(String program, IOException failure) {
    Path file = Path.of(program);
    if (!file.isAbsolute() || !Files.isRegularFile(file)) {
      return "there is no program " + program;
    }
    String name = String.valueOf(file.getFileName());
    if (!Files.isExecutable(file)) {
      return name + " is not executable; `chmod +x " + name + "` makes it so";
    }
    String firstLine = firstLine(file);
    if (!firstLine.startsWith("#!")) {
      return String.valueOf(failure.getMessage());
    }
    return firstLine.endsWith("\r")
        ? name + " has Windows line ends (CRLF); save it with LF"
        : name + " asks for an interpreter that is not installed: " + firstLine;
  }

  private static String firstLine(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(256), ISO_8859_1).split("\n", -1)[0];
    } catch (IOException e) {
      return "";
    }
  }
}
