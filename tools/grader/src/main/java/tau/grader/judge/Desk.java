package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.grader.process.Child;
import tau.grader.process.Folders;

/**
 * The folders in which a compiler works on one test. They are emptied for the next, since making
 * and removing a folder costs some file systems as much as the rest of a test.
 */
public final class Desk {
  private final Path root;
  private List<String> options = List.of();
  private List<String> arguments = List.of();

  public Desk(Path root) {
    this.root = root;
  }

  /** Holds the source. */
  Path inbox() {
    return root.resolve("source");
  }

  Path workingFolder() {
    return root.resolve("project");
  }

  /** A confined compiler cannot write here. */
  Path logs() {
    return root.resolve("logs");
  }

  /** Where a compiler may leave what it made. */
  List<Path> outboxes() {
    return List.of(inbox(), workingFolder());
  }

  /** Sets the words that go just before the file and after all, until the desk is cleared. */
  void words(List<String> options, List<String> arguments) {
    this.options = options;
    this.arguments = arguments;
  }

  List<String> options() {
    return options;
  }

  List<String> arguments() {
    return arguments;
  }

  /** Sets the compiler's standard input, until the desk is cleared. */
  void input(String text) throws IOException {
    Files.writeString(logs().resolve(Child.INPUT), text);
  }

  String input() throws IOException {
    Path file = logs().resolve(Child.INPUT);
    return Files.exists(file) ? Files.readString(file) : "";
  }

  void clear() throws IOException {
    words(List.of(), List.of());
    for (Path folder : List.of(inbox(), workingFolder(), logs())) {
      Folders.empty(folder);
    }
  }

  /** Clears the desk, and tells whether that left nothing. */
  boolean canBeCleared() throws IOException {
    clear();
    return made() == 0;
  }

  boolean holdsOnlyTheSource() {
    return made() == 1;
  }

  /** How many things the outboxes hold, beside the links to the project. */
  private long made() {
    return outboxes().stream()
        .map(folder -> folder.toFile().listFiles(file -> !Files.isSymbolicLink(file.toPath())))
        .mapToLong(files -> files == null ? 0 : files.length)
        .sum();
  }
}
