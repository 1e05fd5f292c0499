package tau.grader.grading;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tau.grader.process.Confinement;
import tau.grader.suite.Labs;
import tau.grader.suite.Suite;
import tau.grader.suite.TestFiles;
import tau.util.Lists;

/** Says what students' code must not read, and what it must. */
final class Secrets {
  private Secrets() {}

  /** {@code others} are secret beside the tests and the roster. */
  static Confinement confine(LabSettings settings, List<Suite> suites, List<Path> others)
      throws IOException {
    List<Path> named = new ArrayList<>(others);
    named.add(Labs.home());
    named.addAll(settings.paths(Key.ROSTER));
    for (Suite suite : suites) {
      named.add(suite.folder());
      // A link may lead out of the suite.
      TestFiles.under(suite.folder()).forEach(file -> named.add(suite.folder().resolve(file)));
    }
    List<Path> secrets = new ArrayList<>();
    for (Path path : named) {
      Path real = Files.exists(path) ? path.toRealPath() : null;
      if (real != null && !Lists.any(secrets, real::startsWith)) {
        secrets.add(real);
      }
    }
    return Confinement.find(secrets, visible(settings));
  }

  /** The settings' own list, and any file that CLASSPATH or a command names by its full path. */
  private static List<Path> visible(LabSettings settings) {
    List<Path> visible = Lists.concat(settings.paths(Key.VISIBLE), namedByCommands(settings));
    visible.addAll(filesIn(List.of(System.getenv().getOrDefault("CLASSPATH", ""))));
    return visible;
  }

  /** The instructor's own scripts and jars, which the commands name by their full paths. */
  static List<Path> namedByCommands(LabSettings settings) {
    return filesIn(Lists.concat(settings.command(Key.BUILD), settings.command(Key.COMPILE)));
  }

  private static List<Path> filesIn(List<String> words) {
    return words.stream()
        .flatMap(word -> Stream.of(word.split(File.pathSeparator)))
        .map(File::new)
        .filter(file -> file.isAbsolute() && file.isFile())
        .map(File::toPath)
        .toList();
  }
}
