package tau.grader.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import tau.grader.process.Folders;
import tau.grader.suite.TestFiles;

/** A hash of all that a mark depends on, which tells whether a stored mark still stands. */
final class Fingerprint {
  private Fingerprint() {}

  private interface Lister {
    List<Path> filesIn(Path folder) throws IOException;
  }

  /** Covers an instructor's files, through any links. */
  static String ofTests(String text, List<Path> paths) throws IOException {
    return of(text, paths, TestFiles::under);
  }

  static String ofWork(String text, List<Path> paths) throws IOException {
    return of(text, paths, Folders::contents);
  }

  /** Covers the text, and the names and contents of what the files and folders hold. */
  private static String of(String text, List<Path> paths, Lister lister) throws IOException {
    MessageDigest digest = sha256();
    digest.update(text.getBytes(UTF_8));
    for (Path path : paths) {
      for (Path name : Files.isDirectory(path) ? lister.filesIn(path) : List.of(Path.of(""))) {
        digest.update(("\0" + name + "\0").getBytes(UTF_8));
        Path file = path.resolve(name);
        if (Files.isRegularFile(file)) {
          try (InputStream in = Files.newInputStream(file)) {
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
          }
        }
      }
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
