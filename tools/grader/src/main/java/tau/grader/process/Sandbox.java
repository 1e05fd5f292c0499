package tau.grader.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The place where one submission is built and run. Closing it deletes all that is there. */
public interface Sandbox extends AutoCloseable {
  /** For a student's own project, which runs where it lies and with the student's rights. */
  Sandbox NONE = new Unconfined(Path.of(""), () -> {});

  /** The folder for the submission. Every command that runs here may write to it. */
  Path folder();

  /** Starts a build, which may use the network to fetch libraries. */
  Spawner online();

  /**
   * Starts a command that will see tests.
   *
   * @param writable further folders that it may write to, each directly inside a {@link Scratch}
   */
  Spawner offline(List<Path> writable);

  /** Lets commands started from now on read a file or folder, and gives the path to use for it. */
  Path share(Path path) throws IOException;

  /** Lets commands use the files that the grader has put directly in a writable folder. */
  void handOver(Path folder) throws IOException;

  @Override
  void close();
}
