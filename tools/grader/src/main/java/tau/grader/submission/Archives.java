package tau.grader.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveException;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.input.BoundedInputStream;

/** Unpacks zip, tar and 7z files, within one allowance of files and bytes for them all. */
public final class Archives {
  private static final Pattern SUFFIX =
      Pattern.compile("(?i)(?<=.)(\\.tar)?\\.(zip|tar|gz|tgz|bz2|tbz2?|xz|txz|7z|rar|zst)$");

  private static final int MAX_MEMORY_KB = 96 << 10;
  private static final int MAX_LINK = 4096;

  private final int maxFiles;
  private final int maxMegabytes;
  private final Map<Path, String> links = new LinkedHashMap<>();
  private int files;
  private long bytes;

  private Archives(int maxFiles, int maxMegabytes) {
    this.maxFiles = maxFiles;
    this.maxMegabytes = maxMegabytes;
  }

  static Archives ofOneStudent() {
    return new Archives(50_000, 512);
  }

  static Archives ofAClass() {
    return new Archives(1_000_000, 16_384);
  }

  /** Goes by the name, since a jar and a Word file are zips too. */
  public static boolean isNamed(String file) {
    return SUFFIX.matcher(file).find();
  }

  public static String stem(String file) {
    return SUFFIX.matcher(file).replaceFirst("");
  }

  /** Fills a new folder. The format is told by the content, since students rename files. */
  void unpack(Path archive, Path folder) throws IOException {
    Files.createDirectory(folder);
    links.clear();
    try (InputStream in = new BufferedInputStream(Files.newInputStream(archive))) {
      switch (format(in)) {
        case ArchiveStreamFactory.ZIP -> unzip(archive, folder);
        case ArchiveStreamFactory.SEVEN_Z -> unpack7z(archive, folder);
        case ArchiveStreamFactory.TAR -> untar(in, folder);
        default -> untar(decompressed(in), folder);
      }
      makeLinks(folder);
    } catch (RuntimeException e) {
      throw new IOException("it is damaged, or holds a name that cannot be a file's", e);
    }
  }

  private static String format(InputStream in) {
    try {
      return ArchiveStreamFactory.detect(in);
    } catch (ArchiveException unknown) {
      return "";
    }
  }

  private static InputStream decompressed(InputStream in) throws IOException {
    try {
      return new CompressorStreamFactory(true, MAX_MEMORY_KB).createCompressorInputStream(in);
    } catch (CompressorException e) {
      throw new IOException("it is not a zip, tar, tar.gz, tar.bz2, tar.xz or 7z", e);
    }
  }

  private void unzip(Path archive, Path folder) throws IOException {
    try (ZipFile zip = openZip(archive)) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
          throw new IOException("it has a password");
        }
        try (InputStream in = zip.getInputStream(entry)) {
          if (entry.isUnixSymlink()) {
            links.put(place(entry.getName(), folder), new String(in.readNBytes(MAX_LINK), UTF_8));
          } else {
            write(entry, in, folder);
          }
        }
      }
    }
  }

  private static ZipFile openZip(Path archive) throws IOException {
    try {
      return ZipFile.builder().setPath(archive).get();
    } catch (IOException e) {
      throw new IOException("it is damaged, or was cut short", e);
    }
  }

  private void unpack7z(Path archive, Path folder) throws IOException {
    try (SevenZFile file =
        SevenZFile.builder().setPath(archive).setMaxMemoryLimitKiB(MAX_MEMORY_KB).get()) {
      for (SevenZArchiveEntry entry : file.getEntries()) {
        write(entry, file.getInputStream(entry), folder);
      }
    }
  }

  private void untar(InputStream in, Path folder) throws IOException {
    try (TarArchiveInputStream tar = new TarArchiveInputStream(in, UTF_8.name())) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (entry.isSymbolicLink()) {
          links.put(place(entry.getName(), folder), entry.getLinkName());
        } else if (entry.isLink()) {
          try (InputStream first = Files.newInputStream(place(entry.getLinkName(), folder))) {
            write(entry, first, folder);
          }
        } else {
          write(entry, tar, folder);
        }
      }
    }
  }

  /** Counts the bytes as they come, since the sizes that an archive states may be false. */
  private void write(ArchiveEntry entry, InputStream in, Path folder) throws IOException {
    Path target = place(entry.getName(), folder);
    if (entry.isDirectory() || entry.getName().endsWith("\\")) {
      Files.createDirectories(target);
      return;
    }
    Files.createDirectories(target.getParent());
    Files.deleteIfExists(target);
    long room = ((long) maxMegabytes << 20) - bytes;
    bytes +=
        Files.copy(
            BoundedInputStream.builder().setInputStream(in).setMaxCount(room + 1).get(), target);
    if (bytes > (long) maxMegabytes << 20) {
      throw new IOException("it unpacks to more than " + maxMegabytes + " MB");
    }
    if (!(entry instanceof SevenZArchiveEntry seven) || seven.getHasLastModifiedDate()) {
      target
          .toFile()
          .setLastModified(Math.max(0, entry.getLastModifiedDate().toInstant().toEpochMilli()));
    }
  }

  private Path place(String entry, Path folder) throws IOException {
    if (++files > maxFiles) {
      throw new IOException("it holds more than " + maxFiles + " files");
    }
    Path target = folder.resolve(entry.replace('\\', '/').replaceFirst("^/+", "")).normalize();
    if (!target.startsWith(folder)) {
      throw new IOException("its entry " + entry + " leads outside its folder");
    }
    return target;
  }

  /** Links come last, and none inside another, so that nothing is written through one. */
  private void makeLinks(Path folder) throws IOException {
    for (Map.Entry<Path, String> link : links.entrySet()) {
      Path place = link.getKey();
      Path above = folder;
      for (Path name : folder.relativize(place)) {
        if (Files.isSymbolicLink(above)) {
          throw new IOException("its entry " + folder.relativize(place) + " lies inside a link");
        }
        above = above.resolve(name);
      }
      if (Files.notExists(place, NOFOLLOW_LINKS)) {
        Files.createDirectories(place.getParent());
        Files.createSymbolicLink(place, Path.of(link.getValue()));
      }
    }
  }
}
