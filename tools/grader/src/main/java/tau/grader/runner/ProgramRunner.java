package tau.grader.runner;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.grader.process.Child;
import tau.grader.process.Ending;
import tau.grader.process.Limits;
import tau.grader.process.Outcome;
import tau.grader.process.Scratch;
import tau.runtime.Stop;

/**
 * Runs programs in a {@link Worker}, and replaces it whenever one has ended, stalled or marked it.
 */
public final class ProgramRunner implements Closeable {
  /** What a JVM takes beside its heap, a full stack of the program's included. */
  private static final int JVM_MEGABYTES = 1024;

  private final Scratch scratch = new Scratch();
  private final Path log = scratch.folder().resolve("stdout");
  private final List<Path> classPath;
  private final Limits limits;
  private @Nullable Connection worker;

  /** {@code instructions} is 0 unless the job was counted. */
  public record Result(Outcome outcome, long instructions) {}

  public ProgramRunner(List<Path> classPath, Limits limits) throws IOException {
    this.classPath = classPath;
    this.limits = limits;
  }

  public Result run(Job job) throws IOException {
    if (worker == null) {
      worker = new Connection(start());
    }
    Connection connection = worker;
    Child child = connection.child;
    long earlier = Files.size(log);
    connection.send(job);
    Optional<Ending> cut =
        child.await(millis -> connection.answered.tryAcquire(millis, MILLISECONDS), earlier, log);
    Reply reply = connection.reply;
    String output = child.read(log, earlier);
    Outcome outcome =
        cut.isPresent()
            ? Outcome.stopped(cut.get(), limits, output, "")
            : reply == null ? connection.exit(output) : outcome(reply, output);
    if (cut.isPresent() || reply == null || !reply.reusable()) {
      dismiss();
    }
    return new Result(outcome, reply == null ? 0 : reply.instructions());
  }

  private Outcome outcome(Reply reply, String output) {
    if (!reply.started()) {
      return new Outcome(Ending.NOT_STARTED, -1, "could not be run", output, reply.message());
    }
    String summary = reply.status() == 0 ? "ended normally" : "failed";
    return new Outcome(Ending.EXITED, reply.status(), summary, output, reply.message());
  }

  private Child start() throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Xmx" + limits.memoryMegabytes() + "m");
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:StackReservedPages=0"));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"));
    command.addAll(List.of("-cp", ownClassPath(), Worker.class.getName()));
    classPath.forEach(entry -> command.add(entry.toAbsolutePath().toString()));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.directory(scratch.fresh("run").toFile()).redirectOutput(log.toFile());
    int megabytes = limits.memoryMegabytes() + JVM_MEGABYTES;
    return new Child(builder, new Limits(limits.time(), megabytes, limits.outputMegabytes()));
  }

  private static String ownClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private void dismiss() {
    if (worker != null) {
      worker.child.close();
      worker = null;
    }
  }

  @Override
  public void close() {
    try (scratch) {
      dismiss();
    }
  }

  /** A worker, and the thread that listens to it. */
  private static final class Connection {
    private static final int MAX_NOISE = 2000;

    final Child child;
    final Semaphore answered = new Semaphore(0);
    volatile @Nullable Reply reply;
    private volatile boolean greeted;
    private final StringBuilder noise = new StringBuilder();

    Connection(Child child) {
      this.child = child;
      Thread listener = new Thread(this::listen);
      listener.setDaemon(true);
      listener.start();
    }

    void send(Job job) {
      reply = null;
      try {
        job.write(new DataOutputStream(child.process().getOutputStream()));
      } catch (IOException ended) {
        child.process().destroyForcibly();
      }
    }

    private void listen() {
      try (DataInputStream in = new DataInputStream(child.process().getErrorStream())) {
        for (int next = in.read(); next >= 0; next = in.read()) {
          if (next == Reply.START && !greeted) {
            greeted = true;
          } else if (next == Reply.START) {
            reply = Reply.read(in);
            answered.release();
          } else if (noise.length() < MAX_NOISE) {
            noise.append((char) next);
          }
        }
      } catch (IOException ended) {
        child.process().destroyForcibly();
      }
      answered.release();
    }

    /** The worker ended without a reply. That is the program's doing, if it got as far as that. */
    Outcome exit(String output) {
      int status = child.status();
      if (!greeted) {
        throw Stop.rejected("cannot start a JVM for the tests\n" + (output + noise).strip());
      }
      return new Outcome(
          Ending.CALLED_EXIT, status, "called System.exit(" + status + ")", output, "");
    }
  }
}
