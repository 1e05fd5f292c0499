package tau.grader.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Decides how a command is started: as it is, or inside a {@link Sandbox}. */
public interface Spawner {
  Spawner UNCONFINED =
      (command, folder) ->
          new ProcessBuilder(Executables.locate(command, folder)).directory(folder.toFile());

  /** A builder for the command, which will run in {@code folder}. */
  ProcessBuilder prepare(List<String> command, Path folder) throws IOException;
}
