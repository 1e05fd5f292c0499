package tau.grader.starter;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import tau.grader.process.Folders;
import tau.grader.suite.Labs;
import tau.runtime.RuntimeClasses;
import tau.runtime.Stop;

/** Writes the project that a student starts from: shared files, those of one form, and the jars. */
public final class Starter {
  /** The forms that there are, each named for the number of labs that it has solved. */
  public static final List<Long> FORMS = List.of(0L, 2L);

  private Starter() {}

  /** Fills a folder that is new, or that holds only hidden files such as {@code .git}. */
  public static void write(Path project, long solvedLabs) throws IOException {
    if (Files.isDirectory(project) && !Folders.visibleEntries(project).isEmpty()) {
      throw Stop.rejected(project + " is not empty\n  hint: name a new folder");
    }
    Path gathered = Labs.home().resolveSibling("tools/grader/target/starter");
    if (!Files.isDirectory(gathered)) {
      throw Stop.rejected("the starter's jars are missing: there is no " + gathered);
    }
    Files.createDirectories(project);
    copy(Labs.home().resolve("starter/common"), project);
    copy(Labs.home().resolve("starter/after-" + solvedLabs), project);
    copy(gathered, project);
    writeRuntime(project.resolve("lib/tau-runtime.jar"));
    project.resolve("compile").toFile().setExecutable(true, false);
  }

  /** Copies contents but not permissions, which may be read-only, and replaces nothing. */
  private static void copy(Path layer, Path project) throws IOException {
    try (Stream<Path> all = Files.walk(layer)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        Path target = project.resolve(layer.relativize(file));
        if (Files.notExists(target)) {
          Files.createDirectories(target.getParent());
          Files.write(target, Files.readAllBytes(file));
        }
      }
    }
  }

  private static void writeRuntime(Path jar) throws IOException {
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : RuntimeClasses.all().entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey() + ".class"));
        out.write(entry.getValue());
      }
    }
  }
}
