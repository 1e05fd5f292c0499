package tau.grader.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.util.List;
import java.util.stream.Stream;

/** Works on folders and their files, never following a symbolic link inside one. */
public final class Folders {
  private Folders() {}

  /** What a folder holds directly, by name. */
  public static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** The same without hidden files. */
  public static List<Path> visibleEntries(Path folder) throws IOException {
    return entries(folder).stream().filter(entry -> !name(entry).startsWith(".")).toList();
  }

  /** The files and links at any depth, by path, each relative to the folder. */
  public static List<Path> contents(Path folder) throws IOException {
    Path root = folder.toRealPath();
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(path -> Files.isRegularFile(path) || Files.isSymbolicLink(path))
          .map(root::relativize)
          .sorted()
          .toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  public static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** A path as an archive or a pattern spells it, on any system. */
  public static String withSlashes(Path path) {
    return path.toString().replace('\\', '/');
  }

  /** The start of a file, with one character for each byte. */
  public static String head(Path file, int limit) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(limit), ISO_8859_1);
    }
  }

  /** Also makes the folders above the file. */
  public static Path write(Path file, byte[] bytes) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return Files.write(file, bytes);
  }

  public static Path write(Path file, String text) throws IOException {
    return write(file, text.getBytes(UTF_8));
  }

  /** A reader finds the old text or the new, even if the grader is stopped half way. */
  public static void writeAtomically(Path file, String text) throws IOException {
    Files.move(write(Path.of(file + ".new"), text), file, ATOMIC_MOVE);
  }

  /** Keeps the files' times, which {@code make} goes by, and empty folders, which it may need. */
  public static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    for (Path entry : entries(from)) {
      Path copy = to.resolve(entry.getFileName());
      if (Files.isDirectory(entry, NOFOLLOW_LINKS)) {
        copy(entry, copy);
      } else {
        Files.copy(entry, copy, COPY_ATTRIBUTES, NOFOLLOW_LINKS);
      }
    }
  }

  /** Leaves an empty folder at a path, whatever was there. */
  public static Path empty(Path folder) throws IOException {
    if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      deleteEntries(folder);
      return folder;
    }
    Files.deleteIfExists(folder);
    return Files.createDirectories(folder);
  }

  /** Deletes all that it can, read-only folders too. */
  public static void delete(Path path) {
    if (!path.toFile().delete() && Files.isDirectory(path, NOFOLLOW_LINKS)) {
      deleteEntries(path);
      path.toFile().delete();
    }
  }

  private static void deleteEntries(Path folder) {
    unlock(folder.toFile());
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      deleteAll(entries);
    } catch (IOException | DirectoryIteratorException e) {
      // What cannot be listed stays.
    }
  }

  private static void deleteAll(DirectoryStream<Path> entries) {
    for (Path entry : entries) {
      if (entries instanceof SecureDirectoryStream<Path> folder) {
        deleteIn(folder, entry);
      } else {
        delete(entry);
      }
    }
  }

  /** Goes by the open folder, since a student's code could swap a part of the path for a link. */
  private static void deleteIn(SecureDirectoryStream<Path> folder, Path entry) {
    Path name = entry.getFileName();
    try {
      folder.deleteFile(name);
    } catch (IOException isFolder) {
      unlock(entry.toFile());
      try (DirectoryStream<Path> inner = folder.newDirectoryStream(name, NOFOLLOW_LINKS)) {
        deleteAll(inner);
        folder.deleteDirectory(name);
      } catch (IOException e) {
        // What cannot be deleted stays.
      }
    }
  }

  private static void unlock(File folder) {
    if (!folder.canRead() || !folder.canWrite() || !folder.canExecute()) {
      folder.setReadable(true);
      folder.setWritable(true);
      folder.setExecutable(true);
    }
  }
}
