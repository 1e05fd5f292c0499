package tau.grader.warm;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.objectweb.asm.ClassReader;
import tau.grader.process.Child;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.process.Scratch;
import tau.grader.process.Spawner;
import tau.grader.process.WorkerProcess;

/** The grader's end of a JVM in which an {@link Agent} runs a compiler. */
public final class WarmJvm implements AutoCloseable {
  /** Stands for the source file in the command that starts the JVM. */
  public static final String SOURCE = LaunchLine.PLACEHOLDER;

  private static final String OPTIONS = "JAVA_TOOL_OPTIONS";

  /** A run that needs more than this part of its time is left to a process, which is slower. */
  private static final int TIME_DIVISOR = 4;

  private final Scratch scratch = new Scratch();
  private final Path streams = scratch.fresh("streams");
  private final WorkerProcess<Receipt> worker;
  private boolean reusable = true;

  /**
   * Starts a command for which {@link JavaCommand#isOnlyJava} holds.
   *
   * @param writable the folders that the compiler may write to, its working folder among them
   */
  public WarmJvm(
      List<String> command, Path folder, List<Path> writable, Limits limits, Sandbox sandbox)
      throws IOException {
    Path jar = writeAgentJar(scratch.fresh("agent"), sandbox);
    List<Path> all = new ArrayList<>(writable);
    all.addAll(List.of(streams, jar.getParent()));
    ProcessBuilder builder = sandbox.offline(all).prepare(command, folder);
    attach(builder, jar.toString());
    builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    Duration time = limits.time().dividedBy(TIME_DIVISOR);
    worker = new WorkerProcess<>(new Child(builder, limits.withTime(time)), Receipt::read);
  }

  /** The class path with which such a command starts Java; empty if it does not get that far. */
  public static List<Path> classPath(List<String> command, Path folder, Limits limits)
      throws IOException {
    try (Scratch scratch = new Scratch()) {
      String agent = writeAgentJar(scratch.folder(), Sandbox.NONE) + "=" + Agent.SHOW_CLASS_PATH;
      Spawner spawner = (words, place) -> attach(Spawner.UNCONFINED.prepare(words, place), agent);
      return Child.run(command, folder, scratch.folder(), limits, spawner)
          .output()
          .lines()
          .filter(line -> line.startsWith("file:"))
          .map(line -> Path.of(URI.create(line)))
          .toList();
    }
  }

  /** In a few seconds of short runs, the optimising JIT costs more than it saves. */
  private static ProcessBuilder attach(ProcessBuilder builder, String agent) {
    String options =
        "-XX:+NeverActAsServerClassMachine -XX:MetaspaceSize=48m \"-javaagent:" + agent + "\" ";
    builder.environment().merge(OPTIONS, options, (theirs, ours) -> ours + theirs);
    return builder;
  }

  /** The jar holds only a manifest, which says where the agent's classes are. */
  private static Path writeAgentJar(Path folder, Sandbox sandbox) throws IOException {
    List<String> places = new ArrayList<>();
    for (Class<?> type : List.of(Agent.class, ClassReader.class)) {
      places.add(sandbox.share(Executables.fileOf(type)).toUri().getRawPath());
    }
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.putValue("Premain-Class", Agent.class.getName());
    attributes.putValue("Boot-Class-Path", String.join(" ", places));
    Path jar = folder.resolve("agent.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    sandbox.handOver(folder);
    return jar;
  }

  /**
   * What the compiler does with a file, or nothing if only a process can tell.
   *
   * @param build a number that changes whenever the compiler is rebuilt
   */
  public Optional<ProcessOutcome> compile(Path source, String input, int build) throws IOException {
    reusable = false;
    WorkOrder order =
        new WorkOrder(source.toString(), input, scratch.fresh("streams").toFile(), build);
    Path output = order.output().toPath();
    Path errors = order.errors().toPath();
    boolean inLimits = worker.ask(order::write, 0, output, errors).isEmpty();
    Receipt receipt = worker.reply();
    reusable = inLimits && receipt != null && receipt.reusable();
    if (!inLimits || receipt == null || !receipt.faithful()) {
      return Optional.empty();
    }
    Child child = worker.child();
    return Optional.of(
        ProcessOutcome.exited(receipt.status(), child.read(output, 0), child.read(errors, 0)));
  }

  public boolean isReusable() {
    return reusable;
  }

  @Override
  public void close() {
    try (scratch) {
      worker.child().close();
    }
  }
}
