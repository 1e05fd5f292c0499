package tau.grader.submission;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tau.grader.process.Executables;

/** The ways of building a project, each known by its files, in the order of preference. */
public enum BuildTool {
  BATCH_FILE("./build.cmd", "build.cmd"),
  MAKE("make", "Makefile", "makefile", "GNUmakefile"),
  STARTER("java -XX:TieredStopAtLevel=1 -cp lib/* tools/Build.java", "tools/Build.java"),
  MAVEN("mvn --batch-mode --quiet -Dmaven.test.skip package", "pom.xml"),
  MAVEN_WRAPPER("./mvnw --batch-mode --quiet -Dmaven.test.skip package", "mvnw"),
  GRADLE_WRAPPER("./gradlew --no-daemon --quiet assemble", "gradlew"),
  GRADLE("gradle --no-daemon --quiet assemble", "build.gradle", "build.gradle.kts"),
  ANT("ant -quiet", "build.xml");

  private final String line;

  @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed
  private final List<String> files;

  BuildTool(String line, String... files) {
    this.line = line;
    this.files = List.of(files);
  }

  static List<BuildTool> usedBy(Path project) {
    return Stream.of(values())
        .filter(tool -> tool != BATCH_FILE || Executables.WINDOWS)
        .filter(tool -> !tool.filesIn(project).isEmpty())
        .toList();
  }

  List<Path> filesIn(Path project) {
    return files.stream().map(project::resolve).filter(Files::isRegularFile).toList();
  }

  /**
   * The first that the project uses and that can start. If none can, the first will say why. Empty
   * if the project needs no building.
   */
  public static List<String> commandFor(Path project) {
    List<List<String>> commands = usedBy(project).stream().map(BuildTool::command).toList();
    return commands.stream()
        .filter(command -> Executables.obstacle(command.get(0), project).isEmpty())
        .findFirst()
        .orElse(commands.isEmpty() ? List.of() : commands.get(0));
  }

  private List<String> command() {
    return Stream.of(line.split(" "))
        .map(word -> word.equals("java") ? Executables.java() : word)
        .toList();
  }
}
