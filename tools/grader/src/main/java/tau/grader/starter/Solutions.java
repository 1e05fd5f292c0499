package tau.grader.starter;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.PatchFailedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tau.grader.suite.Labs;
import tau.runtime.Stop;

/** The model solutions. Each holds the files that its lab adds, and a patch for the older ones. */
final class Solutions {
  private static final String PATCH = "changes.patch";

  /** The part of a patch for one file, and that file's path. */
  private static final Pattern FILE_DIFF =
      Pattern.compile("(?ms)^diff --git a/(\\S+).*?(?=^diff --git |\\z)");

  private Solutions() {}

  static Path home() {
    return Labs.home().resolve("solutions");
  }

  /** Turns the solution of the lab before into that of this one. */
  static void solve(int lab, ProjectFiles files) throws IOException {
    Path folder = home().resolve(Labs.folder(lab).getFileName());
    files.addAll(folder, "");
    for (MatchResult diff : FILE_DIFF.matcher(files.text(PATCH)).results().toList()) {
      String name = diff.group(1);
      if (diff.group().contains("\ndeleted file mode")) {
        files.remove(name);
      } else {
        files.edit(name, text -> patched(text, diff.group(), folder.resolve(PATCH), name));
      }
    }
    files.remove(PATCH);
  }

  private static String patched(String text, String diff, Path patch, String name) {
    try {
      // The library takes no heading after a hunk's line numbers.
      List<String> hunks = diff.replaceAll("(?m)^(@@ .*? @@).*", "$1").lines().toList();
      List<String> lines = UnifiedDiffUtils.parseUnifiedDiff(hunks).applyTo(text.lines().toList());
      return String.join("\n", lines) + "\n";
    } catch (PatchFailedException e) {
      throw Stop.rejected(patch + " does not fit " + name + " as the lab before leaves it");
    }
  }
}
