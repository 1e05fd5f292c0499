package tau.grader.runner;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tau.grader.process.Child;
import tau.grader.process.Ending;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.process.Scratch;
import tau.grader.process.WorkerProcess;
import tau.runtime.Stop;

/**
 * Runs programs in a {@link Worker}, and replaces it whenever one has ended, stalled or changed it.
 */
public final class ProgramRunner implements Closeable {
  /** What a JVM takes beside its heap, a full stack of the program's included. */
  private static final int JVM_MEGABYTES = 1024;

  private final Scratch scratch = new Scratch();
  private final Path log = scratch.folder().resolve("stdout");
  private final List<Path> classPath;
  private final Limits limits;
  private final Sandbox sandbox;
  private @Nullable WorkerProcess<Reply> worker;

  /** The profile is empty unless the job was counted. */
  public record Result(ProcessOutcome outcome, Profile profile) {}

  public ProgramRunner(List<Path> classPath, Limits limits, Sandbox sandbox) throws IOException {
    this.classPath = classPath;
    this.limits = limits;
    this.sandbox = sandbox;
  }

  public Result run(Job job) throws IOException {
    WorkerProcess<Reply> running = worker != null ? worker : start();
    worker = running;
    long earlier = Files.size(log);
    Optional<Ending> cut = running.ask(job::write, earlier, log);
    Reply reply = running.reply();
    String output = running.child().read(log, earlier);
    ProcessOutcome outcome =
        cut.isPresent()
            ? ProcessOutcome.stopped(cut.get(), limits, output, "")
            : reply == null ? exit(running, output) : outcome(reply, output);
    if (cut.isPresent() || reply == null || !reply.reusable()) {
      dismiss();
    }
    return new Result(outcome, reply == null ? Profile.NONE : reply.profile());
  }

  private static ProcessOutcome outcome(Reply reply, String output) {
    if (!reply.started()) {
      return new ProcessOutcome(
          Ending.NOT_STARTED, -1, "could not be run", output, reply.message());
    }
    String summary = reply.status() == 0 ? "ended normally" : "failed";
    return new ProcessOutcome(Ending.EXITED, reply.status(), summary, output, reply.message());
  }

  /** The worker ended without a reply. That is the program's doing, if it got as far as that. */
  private static ProcessOutcome exit(WorkerProcess<Reply> ended, String output) {
    int status = ended.child().status();
    if (!ended.cameUp()) {
      throw Stop.rejected("cannot start a JVM for the tests\n" + (output + ended.noise()).strip());
    }
    return new ProcessOutcome(
        Ending.CALLED_EXIT, status, "called System.exit(" + status + ")", output, "");
  }

  private WorkerProcess<Reply> start() throws IOException {
    List<Path> own =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
    List<String> command = new ArrayList<>(List.of(Executables.java()));
    command.add("-Xmx" + limits.memoryMegabytes() + "m");
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:StackReservedPages=0"));
    command.addAll(List.of("-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US"));
    command.addAll(List.of("-cp", String.join(File.pathSeparator, shared(own))));
    command.add(Worker.class.getName());
    command.addAll(shared(classPath));
    Path folder = scratch.fresh("run");
    ProcessBuilder builder = sandbox.offline(List.of(folder)).prepare(command, folder);
    builder.redirectOutput(log.toFile());
    int megabytes = limits.memoryMegabytes() + JVM_MEGABYTES;
    Limits whole = new Limits(limits.time(), megabytes, limits.outputMegabytes());
    return new WorkerProcess<>(new Child(builder, whole), Reply::read);
  }

  private List<String> shared(List<Path> paths) throws IOException {
    List<String> names = new ArrayList<>();
    for (Path path : paths) {
      names.add(sandbox.share(path).toString());
    }
    return names;
  }

  private void dismiss() {
    if (worker != null) {
      worker.child().close();
      worker = null;
    }
  }

  @Override
  public void close() {
    try (scratch) {
      dismiss();
    }
  }
}
