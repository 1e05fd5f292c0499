package tau.grader.judge;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.grader.process.Child;
import tau.grader.process.Folders;
import tau.grader.process.Limits;
import tau.grader.process.Outcome;

/**
 * A compiler that is run as {@code COMMAND FILE}. Its working folder holds only links to all that
 * its project holds: relative paths work, and the files that it makes there go with the test.
 */
public record CommandCompiler(List<String> command, Path project, Limits limits)
    implements Compiler {
  @Override
  public Outcome compile(Path source, Desk desk) throws IOException {
    List<String> words = new ArrayList<>();
    for (String word : command) {
      boolean outside = word.startsWith("../");
      words.add(outside ? project.toAbsolutePath() + "/" + word : word);
    }
    words.add(source.toString());
    return Child.run(words, mirror(desk.workingFolder()), desk.logs(), limits);
  }

  /** Where links cannot be made, as for most users of Windows, the project itself must do. */
  private Path mirror(Path folder) throws IOException {

    for (Path entry : Folders.entries(project.toAbsolutePath())) {
      try {
        Files.createSymbolicLink(folder.resolve(entry.getFileName()), entry);
      } catch (FileSystemException | UnsupportedOperationException e) {
        return project;
      }
    }
    return folder;
  }
}
