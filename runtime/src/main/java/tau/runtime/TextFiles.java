package tau.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Reads and writes whole files as UTF-8, for a running program. */
public final class TextFiles {
  private TextFiles() {}

  public static String read(String path) {
    try (InputStream in = new FileInputStream(path)) {
      String text = Input.decode(in.readAllBytes());
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException e) {
      throw failure("read", path, e);
    }
  }

  /** A write that fails leaves the file as it was. */
  public static void write(String path, String text) {
    File file = new File(path);
    try {
      if (isReplaceable(file)) {
        replace(file.toPath().toRealPath(), text);
      } else {
        writeInPlace(file, text);
      }
    } catch (IOException e) {
      throw failure("write", path, e);
    }
  }

  /** A device, a pipe or a file that the shell has opened cannot be replaced by another file. */
  private static boolean isReplaceable(File file) throws IOException {
    return file.isFile()
        && file.canWrite()
        && !file.getPath().startsWith("/dev/std")
        && !file.getPath().startsWith("/dev/fd/")
        && file.getCanonicalFile().getParentFile().canWrite();
  }

  /** Writes a draft with the file's permissions beside it, and then renames the draft. */
  private static void replace(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(file.getParent(), ".tau", "");
    try {
      writeInPlace(draft.toFile(), text);
      if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** A new file that cannot be finished is removed. */
  private static void writeInPlace(File file, String text) throws IOException {
    boolean isNew = !file.exists();
    OutputStream out = new FileOutputStream(file);
    try (out) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      if (isNew && Files.isRegularFile(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
        Files.delete(file.toPath());
      }
      throw e;
    }
  }

  /** Only the message of a file that does not open names the file itself. */
  private static Failure failure(String verb, String path, IOException e) {
    String cause =
        e instanceof FileNotFoundException ? e.getMessage() : path + " (" + e.getMessage() + ")";
    return new Failure("cannot " + verb + " " + cause);
  }
}
