package tau.grader.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tau.runtime.Stop;

/** A way to keep students' code from the tests, the marks and each other. */
public interface Confinement extends AutoCloseable {
  Confinement NONE = Unconfined::inScratch;

  /** A new sandbox, for one submission. */
  Sandbox open() throws IOException;

  @Override
  default void close() {}

  /**
   * The best way that works on this machine, or a Stop that says how to get one.
   *
   * @param secrets the real paths of the files and folders that students' code must never read
   * @param visible those that it needs, beside the system's and the installed toolchains
   */
  static Confinement find(List<Path> secrets, List<Path> visible) throws IOException {
    String why = "bubblewrap is not installed";
    if (Executables.isInstalled(Bubblewrap.PROGRAM)) {
      Confinement bubblewrap = new Bubblewrap(secrets, visible);
      Optional<String> obstacle = obstacle(bubblewrap);
      if (obstacle.isEmpty()) {
        return bubblewrap;
      }
      why = "bubblewrap does not work here (" + obstacle.get() + ")";
    }
    if (UnprivilegedUser.isPossible()) {
      Confinement user = new UnprivilegedUser(secrets);
      Optional<String> obstacle = obstacle(user);
      if (obstacle.isEmpty()) {
        return user;
      }
      user.close();
      why += ", and an unprivileged user cannot run Java (" + obstacle.get() + ")";
    }
    throw Stop.rejected(
        """
        students' code cannot be confined: %s
          hint: on Linux, install bubblewrap (`sudo apt install bubblewrap`), or grade as root in a container
          hint: on macOS or Windows, grade in a Linux container, a virtual machine or WSL
          hint: --unconfined goes on without, and lets their code read the tests and all your files\
        """
            .formatted(why));
  }

  /** Starts Java in a sandbox, and gives the complaint if that fails. */
  private static Optional<String> obstacle(Confinement confinement) throws IOException {
    Limits limits = new Limits(Duration.ofMinutes(1), 1024, 1);
    List<String> command = List.of(Executables.java(), "--version");
    try (Sandbox sandbox = confinement.open();
        Scratch logs = new Scratch()) {
      ProcessOutcome outcome =
          Child.run(command, sandbox.folder(), logs.folder(), limits, sandbox.offline(List.of()));
      return outcome.succeeded()
          ? Optional.empty()
          : Optional.of(outcome.errors().lines().findFirst().orElse(outcome.summary()));
    }
  }
}
