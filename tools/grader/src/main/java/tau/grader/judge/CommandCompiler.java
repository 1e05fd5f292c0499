package tau.grader.judge;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tau.grader.process.Child;
import tau.grader.process.Folders;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.process.Spawner;
import tau.grader.warm.JavaCommand;
import tau.grader.warm.WarmJvm;

/**
 * A compiler that is run as {@code COMMAND FILE}. Its working folder holds only links to all that
 * its project holds: relative paths work, and the files that it makes there go with the test.
 */
public final class CommandCompiler implements Compiler {
  /** Marks where the file goes in a command, if that is not last. */
  public static final String FILE = "{file}";

  private final List<String> command;
  private final Path project;
  private final Limits limits;
  private final Sandbox sandbox;
  private final AtomicInteger builds = new AtomicInteger();

  public CommandCompiler(List<String> command, Path project, Limits limits, Sandbox sandbox) {
    this.command = command;
    this.project = project.toAbsolutePath();
    this.limits = limits;
    this.sandbox = sandbox;
  }

  public CommandCompiler(List<String> command, Path project, Limits limits) {
    this(command, project, limits, Sandbox.NONE);
  }

  @Override
  public Sandbox sandbox() {
    return sandbox;
  }

  @Override
  public ProcessOutcome compile(Path source, Desk desk) throws IOException {
    Spawner spawner = sandbox.offline(desk.outboxes());
    List<String> words = words(desk.options(), source.toString());
    words.addAll(desk.arguments());
    return Child.run(words, prepare(desk), desk.logs(), limits, spawner);
  }

  /** Tells the JVMs that keep this compiler warm that its class files have changed. */
  public void wasRebuilt() {
    builds.incrementAndGet();
  }

  /** Where a compiler that only starts Java has its classes; empty for any other. */
  public List<Path> classPath() throws IOException {
    return canBeKeptWarm()
        ? WarmJvm.classPath(words(List.of(), WarmJvm.SOURCE), project, limits)
        : List.of();
  }

  int build() {
    return builds.get();
  }

  boolean canBeKeptWarm() throws IOException {
    return JavaCommand.isOnlyJava(command.get(0), project);
  }

  /** {@code folder} is what {@link #prepare} gave. */
  WarmJvm startWarm(Desk desk, Path folder) throws IOException {
    return new WarmJvm(words(List.of(), WarmJvm.SOURCE), folder, desk.outboxes(), limits, sandbox);
  }

  private List<String> words(List<String> options, String source) {
    List<String> words = new ArrayList<>(command);
    if (command.stream().noneMatch(word -> word.contains(FILE))) {
      words.add(FILE);
    }
    words.addAll((int) words.stream().takeWhile(word -> !word.contains(FILE)).count(), options);
    words.replaceAll(word -> word.startsWith("../") ? project + "/" + word : word);
    words.replaceAll(word -> word.replace(FILE, source));
    return words;
  }

  /** Readies a desk, and gives the working folder. Without links, the project itself must do. */
  Path prepare(Desk desk) throws IOException {
    sandbox.handOver(desk.inbox());
    return mirror(desk.workingFolder()) ? desk.workingFolder() : project;
  }

  /** Most users of Windows may make no links, and Wine only says that it has made them. */
  private boolean mirror(Path folder) throws IOException {
    for (Path entry : Folders.entries(project)) {
      Path link = folder.resolve(entry.getFileName());
      try {
        if (!Files.exists(link, NOFOLLOW_LINKS)
            && !Files.isSymbolicLink(Files.createSymbolicLink(link, entry))) {
          return false;
        }
      } catch (FileSystemException | UnsupportedOperationException e) {
        return false;
      }
    }
    return true;
  }
}
