package tau.grader.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A process of a student's, held to its limits. It prints into files: a pipe would need a thread to
 * drain it, and would stay open for as long as any stray child held it.
 */
public final class Child implements AutoCloseable {
  public static final String INPUT = "stdin";

  private static final int POLL_MILLIS = 25;
  private static final int POLLS_PER_WEIGHING = 8;
  private static final int GRACE_MILLIS = 300;

  /** The exit statuses that SIGHUP, SIGINT and SIGTERM give. */
  private static final Set<Integer> INTERRUPTED = Set.of(129, 130, 143);

  private final ProcessFamily family;
  private final AtExit killer;
  private final Limits limits;

  /** Something to wait for. */
  public interface Event {
    boolean happensWithin(long millis) throws InterruptedException;
  }

  public Child(ProcessBuilder builder, Limits limits) throws IOException {
    this.family = new ProcessFamily(builder);
    this.killer = new AtExit(family::kill);
    this.limits = limits;
  }

  /**
   * Runs a command in {@code folder}. What it prints passes through {@code logs}, and its input is
   * the file {@link #INPUT} there, if there is one.
   */
  public static ProcessOutcome run(
      List<String> command, Path folder, Path logs, Limits limits, Spawner spawner)
      throws IOException {
    return run(command, folder, logs, limits, spawner, true);
  }

  /** The same, but what the command leaves running, such as a build's daemon, is no fault. */
  public static ProcessOutcome runAndTidy(
      List<String> command, Path folder, Path logs, Limits limits, Spawner spawner)
      throws IOException {
    return run(command, folder, logs, limits, spawner, false);
  }

  private static ProcessOutcome run(
      List<String> command, Path folder, Path logs, Limits limits, Spawner spawner, boolean strict)
      throws IOException {
    Optional<String> obstacle = Executables.obstacle(command.get(0), folder);
    if (obstacle.isPresent()) {
      return ProcessOutcome.notStarted(obstacle.get());
    }
    Path output = logs.resolve("stdout");
    Path errors = logs.resolve("stderr");
    ProcessBuilder builder = spawner.prepare(command, folder);
    builder.redirectOutput(output.toFile()).redirectError(errors.toFile());
    if (Files.exists(logs.resolve(INPUT))) {
      builder.redirectInput(logs.resolve(INPUT).toFile());
    }
    Child child;
    try {
      child = new Child(builder, limits);
    } catch (IOException e) {
      return ProcessOutcome.notStarted(String.valueOf(e.getMessage()));
    }
    try (child) {
      Process process = child.process();
      process.getOutputStream().close();
      Optional<Ending> cut =
          child.await(millis -> process.waitFor(millis, MILLISECONDS), 0, output, errors);
      if (strict && cut.isEmpty() && child.leftProcesses()) {
        cut = Optional.of(Ending.LEFT_PROCESSES);
      }
      String printed = child.read(output, 0);
      String complaints = child.read(errors, 0);
      return cut.isPresent()
          ? ProcessOutcome.stopped(cut.get(), limits, printed, complaints)
          : ProcessOutcome.exited(child.status(), printed, complaints);
    }
  }

  public Process process() {
    return family.head();
  }

  /**
   * Waits for an event, or gives the limit that was passed first.
   *
   * @param earlier the bytes in {@code logs} that do not count
   */
  public Optional<Ending> await(Event event, long earlier, Path... logs) {
    long deadline = System.nanoTime() + limits.time().toNanos();
    for (int poll = 1; ; poll++) {
      boolean happened = happens(event);
      if (List.of(logs).stream().map(Path::toFile).mapToLong(File::length).sum() - earlier
          > outputBytes()) {
        return Optional.of(Ending.FLOODED);
      }
      if (happened) {
        return Optional.empty();
      }
      if (poll % POLLS_PER_WEIGHING == 0 && family.megabytesInUse() > limits.memoryMegabytes()) {
        return Optional.of(Ending.OUT_OF_MEMORY);
      }
      if (System.nanoTime() - deadline > 0) {
        return Optional.of(Ending.TIMED_OUT);
      }
    }
  }

  /** The exit status of a process that has ended or is about to. */
  public int status() {
    int status = process().onExit().join().exitValue();
    if (INTERRUPTED.contains(status)) {
      // Ctrl-C reaches the child and the grader together: let the grader notice it too.
      pause(GRACE_MILLIS);
    }
    return status;
  }

  /** The text in a log from an offset on, as far as the limit allows. A link is not followed. */
  public String read(Path log, long from) throws IOException {
    if (!Files.isRegularFile(log, NOFOLLOW_LINKS)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(log, NOFOLLOW_LINKS)) {
      in.skipNBytes(from);
      return new String(in.readNBytes(outputBytes()), UTF_8);
    }
  }

  /** The tail of a pipeline may outlive its shell by a moment, and is no stray. */
  private boolean leftProcesses() {
    for (int millis = 1; millis < GRACE_MILLIS; millis *= 2) {
      if (family.living().isEmpty()) {
        return false;
      }
      pause(millis);
    }
    return true;
  }

  private int outputBytes() {
    return limits.outputMegabytes() << 20;
  }

  static void pause(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean happens(Event event) {
    try {
      return event.happensWithin(POLL_MILLIS);
    } catch (InterruptedException e) {
      throw AtExit.stopped();
    }
  }

  @Override
  public void close() {
    killer.close();
  }
}
