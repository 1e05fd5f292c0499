package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.grader.process.Folders;

/**
 * The folder in which the files of a failed test are kept, and what the reader of its explanation
 * has at hand.
 *
 * @param base where the reader stands
 * @param shown the folder, from there
 * @param compiler the reader's command for the compiler; empty if it is not known
 * @param classPath where the reader has the course's classes; empty if that is where the grader has
 */
public record Evidence(Path base, Path shown, List<String> compiler, List<Path> classPath) {
  public Evidence(Path base, Path shown) {
    this(base, shown, List.of(), List.of());
  }

  /** The place for these files in a student's own project. */
  public static Evidence inProject(Path project) {
    return new Evidence(Path.of(""), project.resolve("build").resolve("failures").normalize());
  }

  public Evidence inside(String name) {
    return new Evidence(base, shown.resolve(name), compiler, classPath);
  }

  public Evidence withCompiler(List<String> command) {
    return new Evidence(base, shown, command, classPath);
  }

  public Evidence withClassPath(List<Path> entries) {
    return new Evidence(base, shown, compiler, entries);
  }

  public void clear() {
    Folders.delete(base.resolve(shown));
  }

  public Path folder() throws IOException {
    return Files.createDirectories(base.resolve(shown));
  }

  /** What an explanation calls a file in this folder. */
  public String nameOf(String file) {
    return shown.resolve(file).toString();
  }

  void keep(String file, String text) throws IOException {
    Folders.write(base.resolve(shown).resolve(file), text);
  }
}
