package tau.grader.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.grader.process.Folders;

/**
 * The folder in which the files of a failed test are kept.
 *
 * @param base where the reader of the explanation stands
 * @param shown the folder, from there
 */
public record Evidence(Path base, Path shown) {
  /** The place for these files in a student's own project. */
  public static Evidence inProject(Path project) {
    return new Evidence(Path.of(""), project.resolve("build").resolve("failures").normalize());
  }

  public Evidence inside(String name) {
    return new Evidence(base, shown.resolve(name));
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
    Path path = folder().resolve(file);
    Files.createDirectories(path.getParent());
    Files.write(path, text.getBytes(UTF_8));
  }
}
