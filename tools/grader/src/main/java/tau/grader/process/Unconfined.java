package tau.grader.process;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Confines nothing: commands have all the rights of the user who runs the grader. */
record Unconfined(Path folder, Runnable tidy) implements Sandbox {
  static Sandbox inScratch() throws IOException {
    Scratch scratch = new Scratch();
    return new Unconfined(scratch.fresh("submission"), scratch::close);
  }

  @Override
  public Spawner online() {
    return Spawner.UNCONFINED;
  }

  @Override
  public Spawner offline(List<Path> writable) {
    return Spawner.UNCONFINED;
  }

  @Override
  public Path share(Path path) {
    return path.toAbsolutePath();
  }

  @Override
  public void handOver(Path writable) {}

  @Override
  public void close() {
    tidy.run();
  }
}
