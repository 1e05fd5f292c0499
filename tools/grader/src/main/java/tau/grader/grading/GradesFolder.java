package tau.grader.grading;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.grader.process.Folders;
import tau.runtime.Stop;

/**
 * The folder of a class's marks.
 *
 * <pre>
 * grades.csv, index.html, upload.csv   written afresh in every run
 * adjustments.csv                      the instructor's; only ever read
 * gradebook.json                       the format, and what must not change between runs
 * hidden-random/                       the random programs
 * students/NAME/                       to hand back
 * private/NAME/                        the feedback with the hidden tests, and the stored mark
 * </pre>
 */
final class GradesFolder {
  static final int FORMAT = 2;

  private static final String FILE = "gradebook.json";

  private final Path root;
  private final Header header;

  /**
   * @param begunInFormat1 whether the first marks here were given when every lab had points
   * @param seed that of the random programs, unless the settings give one
   */
  private record Header(int format, boolean begunInFormat1, long seed) {}

  GradesFolder(Path root) throws IOException {
    this.root = root;
    if (Files.notExists(root.resolve(FILE))) {
      long seed = RandomSuite.secretSeed();
      Folders.write(
          root.resolve(FILE), new Gson().toJson(new Header(FORMAT, hasMarks(), seed)) + "\n");
    }
    this.header = readHeader(root.resolve(FILE));
  }

  private boolean hasMarks() throws IOException {
    Path secrets = root.resolve("private");
    return Files.isDirectory(secrets)
        && Folders.entries(secrets).stream().anyMatch(f -> Files.exists(f.resolve(MarkStore.FILE)));
  }

  private static Header readHeader(Path file) throws IOException {
    Header header;
    try {
      header = new Gson().fromJson(Files.readString(file), Header.class);
    } catch (JsonParseException e) {
      header = null;
    }
    if (header == null || header.format() != FORMAT) {
      throw Stop.rejected(
          file + " is damaged, or is from a later version of Tau\n  hint: give -o another folder");
    }
    return header;
  }

  boolean begunInFormat1() {
    return header.begunInFormat1();
  }

  long seed() {
    return header.seed();
  }

  Path file(String name) {
    return root.resolve(name);
  }

  Path shown(String student) {
    return root.resolve("students").resolve(student);
  }

  Path secret(String student) {
    return root.resolve("private").resolve(student);
  }

  void rename(String former, String student) throws IOException {
    if (Files.exists(shown(former)) && Files.notExists(shown(student))) {
      Files.move(shown(former), shown(student));
    }
    Files.move(secret(former), secret(student));
  }
}
