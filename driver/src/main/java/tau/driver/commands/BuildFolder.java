package tau.driver.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import tau.host.Messages;
import tau.source.Diagnostic;
import tau.source.Span;

/**
 * The folder that a build writes to. A hidden record lists each file of the last build of a class
 * with its checksum. A new build first deletes just those that are unchanged, so a failed one
 * leaves no old program to run by mistake, and nothing of the user's is lost. Any other file that
 * is in the way, or a link, is moved aside.
 */
final class BuildFolder implements Closeable {
  private final File folder;
  private final RandomAccessFile record;

  private BuildFolder(File folder, RandomAccessFile record) {
    this.folder = folder;
    this.record = record;
  }

  /** Waits for any other build of the class into this folder, and deletes what the last wrote. */
  static BuildFolder clear(File folder, String className) throws IOException {
    makeFolder(folder);
    File file = new File(folder, "." + className.replace('/', '.') + ".written");
    moveAsideIfLink(file);
    BuildFolder build = new BuildFolder(folder, open(file));
    build.record.getChannel().lock();
    byte[] rows = new byte[(int) build.record.length()];
    build.record.readFully(rows);
    for (String row : new String(rows, UTF_8).split("\n", -1)) {
      String name = row.substring(row.indexOf(' ') + 1);
      File old = new File(folder, name);
      if (!name.contains("..")
          && old.isFile()
          && row(name, read(old)).equals(row)
          && !old.delete()) {
        throw new IOException("cannot delete " + old);
      }
    }
    build.record.setLength(0);
    return build;
  }

  private static RandomAccessFile open(File file) throws IOException {
    try {
      return new RandomAccessFile(file, "rw");
    } catch (IOException e) {
      throw new IOException("cannot write " + e.getMessage(), e);
    }
  }

  private static void makeFolder(File folder) throws IOException {
    if (!folder.isDirectory() && !folder.mkdirs()) {
      Files.createDirectories(folder.toPath()); // Slower to start, but it says what is wrong.
    }
  }

  /** Writes a file of this program, which the next build deletes. */
  void write(String name, byte[] bytes) throws IOException {
    record.write((row(name, bytes) + "\n").getBytes(UTF_8));
    put(name, bytes, false);
  }

  /** Writes a class of the run-time library, which other programs in the folder may need too. */
  void writeShared(String name, byte[] bytes) throws IOException {
    put(name, bytes, true);
  }

  private void put(String name, byte[] bytes, boolean shared) throws IOException {
    for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      File inner = new File(folder, name.substring(0, slash));
      moveAsideIfLink(inner);
      makeFolder(inner);
    }
    File file = new File(folder, name);
    moveAsideIfLink(file);
    if (file.isFile()) {
      byte[] old = read(file);
      if (Arrays.equals(old, bytes)) {
        return;
      } else if (shared && new String(old, ISO_8859_1).contains("tau/")) {
        Files.delete(file.toPath()); // It is another release's.
      } else {
        moveAside(file, "is not as the last build left it");
      }
    }
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new IOException("cannot write " + e.getMessage(), e);
    }
  }

  private static void moveAsideIfLink(File file) throws IOException {
    if (Files.isSymbolicLink(file.toPath())) {
      moveAside(file, "is a link");
    }
  }

  private static void moveAside(File file, String why) throws IOException {
    int number = 1;
    while (Files.exists(Path.of(file + ".saved-" + number), LinkOption.NOFOLLOW_LINKS)) {
      number++;
    }
    Path saved = Files.move(file.toPath(), Path.of(file + ".saved-" + number));
    String message = "this file " + why + ", so it is now " + saved;
    Messages.print(List.of(Diagnostic.warning(Span.wholeFile(file.getPath()), message)));
  }

  private static byte[] read(File file) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      return in.readAllBytes();
    }
  }

  private static String row(String name, byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return Long.toHexString(checksum.getValue()) + " " + name;
  }

  @Override
  public void close() throws IOException {
    record.close();
  }
}
