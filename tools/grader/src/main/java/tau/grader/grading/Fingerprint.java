package tau.grader.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOFunction;
import tau.grader.process.Folders;
import tau.grader.suite.TestFiles;

/** A hash of all that a mark depends on, which tells whether a stored mark still stands. */
final class Fingerprint {
  private Fingerprint() {}

  /** Covers an instructor's files, through any links. */
  static String ofTests(String text, List<Path> paths) throws IOException {
    return of(text, paths, TestFiles::under);
  }

  static String ofWork(String text, List<Path> paths) throws IOException {
    return of(text, paths, Folders::contents);
  }

  /** Covers the text, and the names and contents of what the files and folders hold. */
  private static String of(String text, List<Path> paths, IOFunction<Path, List<Path>> lister)
      throws IOException {
    MessageDigest digest = DigestUtils.getSha256Digest();
    digest.update(text.getBytes(UTF_8));
    for (Path path : paths) {
      for (Path name : Files.isDirectory(path) ? lister.apply(path) : List.of(Path.of(""))) {
        digest.update(("\0" + name + "\0").getBytes(UTF_8));
        Path file = path.resolve(name);
        if (Files.isRegularFile(file)) {
          DigestUtils.updateDigest(digest, file);
        }
      }
    }
    return HexFormat.of().formatHex(digest.digest());
  }
}
