package tau.grader.grading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import tau.grader.process.Folders;

/** One student's work: a folder or a zip. It is only ever read. */
public record Submission(String student, Path path) {
  private static final String ZIP = ".zip";
  private static final int MAX_FILES = 50_000;
  private static final int MAX_BYTES = 512 << 20;

  /** Before any date that a zip can hold. */
  private static final long LONG_AGO = 1000;

  public static boolean isSubmission(Path path) {
    return !isArchiversLitter(path) && (Files.isDirectory(path) || isZip(path));
  }

  /** The submissions in a folder, each named after its file. */
  public static List<Submission> allIn(Path folder) throws IOException {
    List<Path> paths =
        Folders.visibleEntries(folder).stream().filter(Submission::isSubmission).toList();
    return paths.stream().map(path -> new Submission(name(path, paths), path)).toList();
  }

  /** A zip keeps its suffix if it would otherwise share a name with another submission. */
  private static String name(Path path, List<Path> all) {
    boolean clash = all.stream().filter(p -> stem(p).equalsIgnoreCase(stem(path))).count() > 1;
    return clash ? String.valueOf(path.getFileName()) : stem(path);
  }

  private static String stem(Path path) {
    String name = String.valueOf(path.getFileName());
    return isZip(path) ? name.substring(0, name.length() - ZIP.length()) : name;
  }

  private static boolean isZip(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(ZIP) && Files.isRegularFile(path);
  }

  private static boolean isArchiversLitter(Path path) {
    return path.endsWith("__MACOSX");
  }

  /** Copies the work into an empty folder, and gives the top of the project there. */
  Path unpack(Path folder) throws IOException {
    if (isZip(path)) {
      unzip(path, folder);
    } else {
      Folders.copy(path, folder);
    }
    Path project = top(folder);
    // Zips and uploads lose the right to execute, which scripts need.
    for (Path file : Folders.contents(project)) {
      if (!Files.isSymbolicLink(project.resolve(file))) {
        File copy = project.resolve(file).toFile();
        copy.setExecutable(true);
        if (isBuilt(file)) {
          copy.setLastModified(LONG_AGO);
        }
      }
    }
    return project;
  }

  /** Whatever its date, such a file must not pass for up to date: the mark is for the source. */
  private static boolean isBuilt(Path file) {
    return file.toString().matches("(?s)(build|target|out)[/\\\\].*|.*\\.(class|o)");
  }

  /** Looks inside a folder or a zip that is all that was handed in. */
  private static Path top(Path folder) throws IOException {
    List<Path> entries = handedIn(folder);
    if (entries.size() == 1 && isZip(entries.get(0))) {
      Path inner = Files.createTempDirectory(folder, "unzipped");
      unzip(entries.get(0), inner);
      return withoutWrappers(inner);
    }
    return withoutWrappers(folder);
  }

  private static Path withoutWrappers(Path folder) throws IOException {
    List<Path> entries = handedIn(folder);
    boolean wrapper = entries.size() == 1 && Files.isDirectory(entries.get(0), NOFOLLOW_LINKS);
    return wrapper ? withoutWrappers(entries.get(0)) : folder;
  }

  private static List<Path> handedIn(Path folder) throws IOException {
    return Folders.visibleEntries(folder).stream()
        .filter(entry -> !isArchiversLitter(entry))
        .toList();
  }

  /** Makes only plain files and folders, so no entry can lead another out through a link. */
  private static void unzip(Path file, Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      if (zip.size() > MAX_FILES) {
        throw new ZipException("it holds more than " + MAX_FILES + " files");
      }
      long room = MAX_BYTES;
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().replace('\\', '/');
        Path target = folder.resolve(name).normalize();
        if (!target.startsWith(folder)) {
          throw new ZipException("its entry " + name + " leads outside its folder");
        }
        Files.createDirectories(name.endsWith("/") ? target : target.getParent());
        if (!name.endsWith("/")) {
          try (InputStream in = zip.getInputStream(entry)) {
            room -= copy(in, target, room);
          }
          target.toFile().setLastModified(Math.max(0, entry.getTime()));
        }
      }
    } catch (IllegalArgumentException badName) {
      throw new ZipException("it holds a name that cannot be a file's");
    }
  }

  /** Counts the bytes as they come, since the sizes that a zip states may be false. */
  private static long copy(InputStream in, Path target, long room) throws IOException {
    long size = 0;
    try (OutputStream out = Files.newOutputStream(target)) {
      for (byte[] block = in.readNBytes(1 << 16);
          block.length > 0;
          block = in.readNBytes(1 << 16)) {
        size += block.length;
        if (size > room) {
          throw new ZipException("it unpacks to more than " + (MAX_BYTES >> 20) + " MB");
        }
        out.write(block);
      }
    }
    return size;
  }
}
