package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tau.grader.process.Folders;

/**
 * The folders in which a compiler works on one test. They are emptied for the next, since making
 * and removing a folder costs some file systems as much as the rest of a test.
 */
public record Desk(Path root) {
  /** Holds the source, and nothing else. */
  Path inbox() {
    return root.resolve("source");
  }

  Path workingFolder() {
    return root.resolve("project");
  }

  Path logs() {
    return root.resolve("logs");
  }

  /** Where a compiler may leave what it made. */
  List<Path> outboxes() {
    return List.of(inbox(), workingFolder());
  }

  void clear() throws IOException {
    for (Path folder : List.of(inbox(), workingFolder(), logs())) {
      Folders.empty(folder);
    }
  }
}
