package tau.grader.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;

/** Makes uploads from names and contents in turn. A text has one character for each byte. */
public final class Packing {
  private Packing() {}

  public static String zip(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < files.length; i += 2) {
        zip.putNextEntry(new ZipEntry(files[i]));
        zip.write(files[i + 1].getBytes(ISO_8859_1));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  /** A content {@code -> PATH} makes a link. */
  public static String tarGz(String... files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes);
        TarArchiveOutputStream tar = new TarArchiveOutputStream(gzip)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (int i = 0; i < files.length; i += 2) {
        boolean link = files[i + 1].startsWith("-> ");
        byte[] content = (link ? "" : files[i + 1]).getBytes(ISO_8859_1);
        TarArchiveEntry entry =
            new TarArchiveEntry(files[i], link ? TarConstants.LF_SYMLINK : TarConstants.LF_NORMAL);
        entry.setLinkName(link ? files[i + 1].substring(3) : "");
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  public static Path files(Path folder, String... files) throws IOException {
    for (int i = 0; i < files.length; i += 2) {
      Files.createDirectories(folder.resolve(files[i]).getParent());
      Files.writeString(folder.resolve(files[i]), files[i + 1], ISO_8859_1);
    }
    return folder;
  }
}
