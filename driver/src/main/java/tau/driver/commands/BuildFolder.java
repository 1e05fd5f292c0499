package tau.driver.commands;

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
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * The folder that a build writes to. A hidden record lists each file of the last build of a class
 * with its checksum. A new build first deletes just those that are unchanged, so a failed one
 * leaves no old program to run by mistake, and nothing of the user's is lost.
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
    writeShared(name, bytes);
  }

  /** Writes a file that other programs in the folder may need too. */
  void writeShared(String name, byte[] bytes) throws IOException {
    File file = new File(folder, name);
    if (file.length() == bytes.length && file.isFile() && Arrays.equals(read(file), bytes)) {
      return;
    }
    makeFolder(new File(folder, name.substring(0, name.lastIndexOf('/') + 1)));
    try (OutputStream out = new FileOutputStream(file)) {
      out.write(bytes);
    } catch (IOException e) {
      throw new IOException("cannot write " + e.getMessage(), e);
    }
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
