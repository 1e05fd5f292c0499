package tau.grader.submission;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What macOS and Windows leave among a person's files. */
final class Litter {
  private static final Pattern NAME =
      Pattern.compile(
          "\\._.*|__MACOSX|\\.DS_Store|Thumbs\\.db|desktop\\.ini|\\$RECYCLE\\.BIN"
              + "|.*Zone\\.Identifier",
          Pattern.CASE_INSENSITIVE);

  private Litter() {}

  static boolean is(Path path) {
    return NAME.matcher(String.valueOf(path.getFileName())).matches();
  }
}
