package tau.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import tau.source.Diagnostic;
import tau.source.Rejection;
import tau.source.Source;
import tau.source.Span;

/** Reads the user's files. */
public final class SourceFiles {
  /** The most bytes that a file may hold. */
  public static final int MAX_BYTES = 64 << 20;

  private SourceFiles() {}

  /** Reads UTF-8. A byte that is not UTF-8 becomes U+FFFD, for the lexer to report in its place. */
  public static Source read(String path) {
    // On its own, FileInputStream would seek, which a pipe refuses.
    try (InputStream in = new BufferedInputStream(new FileInputStream(path))) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw unreadable(path, "it is larger than " + (MAX_BYTES >> 20) + " MB");
      }
      return Source.of(path, new String(bytes, UTF_8));
    } catch (IOException e) {
      throw unreadable(path, whyUnreadable(new File(path)));
    }
  }

  private static String whyUnreadable(File file) {
    if (!file.exists()) {
      boolean suffixed = new File(file + ".tau").exists();
      return "there is no such file" + (suffixed ? "; did you mean " + file + ".tau?" : "");
    }
    if (file.isDirectory()) {
      return "it is a folder";
    }
    return file.canRead() ? "the system reported an error" : "permission is denied";
  }

  private static Rejection unreadable(String path, String cause) {
    return Diagnostic.error(Span.wholeFile(path), "cannot read this file: " + cause).rejection();
  }
}
