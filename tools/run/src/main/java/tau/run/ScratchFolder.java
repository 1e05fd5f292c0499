package tau.run;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import tau.runtime.StandardOutput;

/** A temporary folder and the programs run from it, all gone when it closes or Tau is stopped. */
final class ScratchFolder implements Closeable {
  private final Path folder;
  private final List<File> files = new CopyOnWriteArrayList<>();
  private final List<Process> processes = new CopyOnWriteArrayList<>();
  private final Thread onSignal = new Thread(this::clear);

  ScratchFolder() throws IOException {
    folder = Files.createTempDirectory("tau");
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  Path file(String name) {
    files.add(folder.resolve(name).toFile());
    return folder.resolve(name);
  }

  /** Runs a program on the standard streams, and gives its exit status. */
  int run(ProcessBuilder builder) throws IOException {
    boolean direct = StandardOutput.isInstalled();
    System.out.flush();
    Process process = (direct ? builder.inheritIO() : builder).start();
    processes.add(process);
    if (!direct) {
      relay(process);
    }
    return process.onExit().join().exitValue();
  }

  /** Java's streams have been replaced, as in a test, so the process cannot simply share them. */
  private static void relay(Process process) throws IOException {
    InputStream input = System.in;
    FutureTask<Long> feed =
        new FutureTask<>(
            () -> {
              try (OutputStream sink = process.getOutputStream()) {
                return input.transferTo(sink);
              }
            });
    new Thread(feed).start();
    FutureTask<Long> errors =
        new FutureTask<>(() -> process.getErrorStream().transferTo(System.err));
    new Thread(errors).start();
    process.getInputStream().transferTo(System.out);
    try {
      errors.get();
    } catch (InterruptedException | ExecutionException e) {
      throw new IOException("cannot read what the program wrote", e);
    }
  }

  private void clear() {
    processes.forEach(Process::destroyForcibly);
    files.forEach(File::delete);
    folder.toFile().delete();
  }

  @Override
  public void close() {
    clear();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException shuttingDown) {
      // The hook has run or is running, and finds nothing left to do.
    }
  }
}
