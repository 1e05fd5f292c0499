package tau.grader.judge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import tau.grader.process.Limits;
import tau.grader.suite.Exercise;
import tau.runtime.RuntimeClasses;
import tau.workbench.link.ClassPath;

/** The judges of one compiler: as many as there are threads that ask at once. */
public final class Panel implements Closeable {
  private final Deque<Lane> idle = new ConcurrentLinkedDeque<>();
  private final Compiler compiler;
  private final ClassPath library;
  private final Limits limits;

  /** A judge, and the warm JVM that it compiles in, if the compiler can have one. */
  private record Lane(Judge judge, @Nullable WarmCompiler warm) {
    void close() {
      try (judge) {
        if (warm != null) {
          warm.close();
        }
      }
    }
  }

  /** {@code limits} hold for each run of a compiled program. */
  public Panel(Compiler compiler, List<Path> classPath, Limits limits) {
    this.compiler = compiler;
    this.library = new ClassPath(classPath, RuntimeClasses.all());
    this.limits = limits;
  }

  /** A verdict that is short of full credit is always that of the compiler as a process. */
  public Verdict judge(Exercise exercise, Evidence evidence) throws IOException {
    return judge(exercise, evidence, true);
  }

  /** A quicker verdict, for a search: a failure in a warm JVM is taken on trust. */
  public Verdict probe(Exercise exercise, Evidence evidence) throws IOException {
    return judge(exercise, evidence, false);
  }

  private Verdict judge(Exercise exercise, Evidence evidence, boolean confirm) throws IOException {
    Lane free = idle.poll();
    Lane lane = free != null ? free : newLane();
    try {
      WarmCompiler warm = lane.warm();
      return warm == null
          ? lane.judge().judge(exercise, evidence)
          : warm.judge(() -> lane.judge().judge(exercise, evidence), confirm);
    } finally {
      idle.push(lane);
    }
  }

  private Lane newLane() throws IOException {
    WarmCompiler warm =
        compiler instanceof CommandCompiler command && command.canBeKeptWarm()
            ? new WarmCompiler(command)
            : null;
    return new Lane(new Judge(warm != null ? warm : compiler, library, limits), warm);
  }

  @Override
  public void close() {
    idle.forEach(Lane::close);
  }
}
