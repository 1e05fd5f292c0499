package tau.grader.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tau.grader.process.Folders;
import tau.grader.suite.TestFiles;
import tau.runtime.Stop;

/** The run-time classes that an instructor puts on the class path: folders and jars. */
final class CourseClasses {
  private static final String CLASS = ".class";

  /** A class file of Java N has the major version N + 44. */
  private static final int VERSION_OFFSET = 44;

  private static final int HEADER = 8;

  private CourseClasses() {}

  /** Refuses what Java {@code release} cannot load. {@code user} says who has that Java. */
  static void check(List<Path> entries, int release, String user) throws IOException {
    for (Path entry : entries) {
      if (!Files.isDirectory(entry)) {
        checkJar(entry, release, user);
        continue;
      }
      List<Path> classes = classesIn(entry);
      if (classes.isEmpty()) {
        throw Stop.rejected(
            entry + " is on the class path, but holds no class\n  hint: compile its sources first");
      }
      for (Path name : classes) {
        try (InputStream in = Files.newInputStream(entry.resolve(name))) {
          check(entry.resolve(name).toString(), in, release, user);
        }
      }
    }
  }

  private static void checkJar(Path file, int release, String user) throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName();
        if (name.endsWith(CLASS) && !name.matches("META-INF/.*|module-info.class")) {
          check(name + " in " + file, jar.getInputStream(entry), release, user);
        }
      }
    } catch (ZipException e) {
      throw Stop.rejected(file + " is on the class path, but is neither a folder nor a jar");
    }
  }

  private static void check(String name, InputStream in, int release, String user)
      throws IOException {
    byte[] header = in.readNBytes(HEADER);
    int needed = header.length < HEADER ? 0 : (header[HEADER - 1] & 0xff) - VERSION_OFFSET;
    if (needed > release) {
      throw Stop.rejected(
          "%s was built for Java %s, but %s Java %s\n  hint: build it with `javac --release %s`"
              .formatted(name, needed, user, release, release));
    }
  }

  /** The class files that a JVM would find there: each holds its own path as its name. */
  private static List<Path> classesIn(Path folder) throws IOException {
    List<Path> classes = new ArrayList<>();
    for (Path file : TestFiles.under(folder)) {
      String path = Folders.withSlashes(file);
      if (path.endsWith(CLASS)
          && Files.readString(folder.resolve(file), ISO_8859_1)
              .contains(path.substring(0, path.length() - CLASS.length()))) {
        classes.add(file);
      }
    }
    return classes;
  }

  /** The name that a copy had before {@link #copy} numbered it. */
  static Path original(Path copy) {
    return Path.of(Folders.name(copy).replaceFirst("^\\d+-", ""));
  }

  /**
   * Copies the entries into a folder, and gives their paths from there. Of a folder only the
   * classes go, since tests may lie beside them.
   */
  static List<Path> copy(List<Path> entries, Path folder) throws IOException {
    List<Path> copies = new ArrayList<>();
    for (Path entry : entries) {
      Path name = entry.toAbsolutePath().normalize().getFileName();
      Path copy = Path.of("classes", (copies.size() + 1) + "-" + name);
      for (Path file : Files.isDirectory(entry) ? classesIn(entry) : List.of(Path.of(""))) {
        Folders.write(folder.resolve(copy).resolve(file), Files.readAllBytes(entry.resolve(file)));
      }
      copies.add(copy);
    }
    return copies;
  }
}
