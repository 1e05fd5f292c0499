package tau.grader.judge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import tau.grader.process.Limits;
import tau.grader.suite.Exercise;
import tau.runtime.RuntimeClasses;
import tau.workbench.link.ClassPath;

/** The judges of one compiler: as many as there are threads that ask at once. */
public final class Panel implements Closeable {
  private final Deque<Judge> idle = new ConcurrentLinkedDeque<>();
  private final Compiler compiler;
  private final ClassPath library;
  private final Limits limits;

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
    Judge free = idle.poll();
    Judge judge = free != null ? free : new Judge(compiler, library, limits);
    try {
      return judge.judge(exercise, evidence, confirm);
    } finally {
      idle.push(judge);
    }
  }

  @Override
  public void close() {
    idle.forEach(Judge::close);
  }
}
