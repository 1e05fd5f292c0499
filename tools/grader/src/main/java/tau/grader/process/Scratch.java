package tau.grader.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that is deleted when closed, or when the grader is stopped. */
public final class Scratch implements AutoCloseable {
  private final Path folder;
  private final AtExit remover;

  public Scratch() throws IOException {
    folder = Files.createTempDirectory("tau-lab-").toRealPath();
    remover = new AtExit(() -> Folders.delete(folder));
  }

  public Path folder() {
    return folder;
  }

  /** An empty folder inside this one, in place of any of that name. */
  public Path fresh(String name) throws IOException {
    return Folders.empty(folder.resolve(name));
  }

  @Override
  public void close() {
    remover.close();
  }
}
