package tau.grader.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import tau.grader.process.Executables;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.warm.WarmJvm;

/**
 * Runs a compiler in a warm JVM for as long as that pays, and else as a process. The first test is
 * always a process, since for one test alone that is quicker.
 */
final class WarmCompiler implements Compiler, AutoCloseable {
  /** A wasted JVM costs about what this many warm tests save. */
  private static final int SETBACK = 5;

  private static final ProcessOutcome ABANDONED =
      ProcessOutcome.notStarted("this test needs a process");

  private final CommandCompiler compiler;
  private @Nullable WarmJvm jvm;
  private @Nullable WarmRun last;
  private boolean asProcess = true;

  /** Rises with each warm test and falls with each setback. At 0, no test runs warm any more. */
  private int credit = 2 * SETBACK;

  private record WarmRun(Path source, Desk desk, ProcessOutcome outcome) {}

  WarmCompiler(CommandCompiler compiler) {
    this.compiler = compiler;
  }

  /**
   * Judges a test by {@code judging}, which calls this compiler once. If the test loses anything in
   * the warm JVM, and {@code confirm} is set, the verdict is that of a process.
   */
  Verdict judge(IOSupplier<Verdict> judging, boolean confirm) throws IOException {
    last = null;
    Verdict verdict = judging.get();
    asProcess = false;
    WarmRun run = last;
    if (run == null) {
      return verdict;
    }
    boolean abandoned = run.outcome().equals(ABANDONED);
    boolean doubted = abandoned || (confirm && verdict.credit() < 1 && !isRepeatable(run));
    if (Executables.WINDOWS && !run.desk().canBeCleared()) {
      // The compiler has left a file open, and Windows deletes none that is.
      credit -= SETBACK;
      close();
    }
    if (!doubted) {
      return verdict;
    }
    asProcess = true;
    Verdict confirmed = judge(judging, false);
    if (abandoned || confirmed.credit() > verdict.credit()) {
      credit -= SETBACK;
    }
    return confirmed;
  }

  /** If a process does just the same, the program need not be assembled and run again. */
  private boolean isRepeatable(WarmRun run) throws IOException {
    return run.desk().holdsOnlyTheSource()
        && compiler.compile(run.source(), run.desk()).equals(run.outcome())
        && run.desk().holdsOnlyTheSource();
  }

  @Override
  public ProcessOutcome compile(Path source, Desk desk) throws IOException {
    // A script may pass on only its first word, and the warm JVM was started with the file alone.
    boolean fileAlone = desk.options().isEmpty() && desk.arguments().isEmpty();
    if (asProcess || credit <= 0 || !fileAlone) {
      return compiler.compile(source, desk);
    }
    ProcessOutcome outcome = compileWarm(source, desk).orElse(ABANDONED);
    credit += outcome.equals(ABANDONED) ? 0 : 1;
    last = new WarmRun(source, desk, outcome);
    return outcome;
  }

  private Optional<ProcessOutcome> compileWarm(Path source, Desk desk) throws IOException {
    Path folder = compiler.prepare(desk);
    WarmJvm running;
    try {
      running = jvm != null ? jvm : compiler.startWarm(desk, folder);
    } catch (IOException notStarted) {
      // A process will fail alike, and say why.
      return Optional.empty();
    }
    jvm = running;
    try {
      return running.compile(source, desk.input(), compiler.build());
    } finally {
      if (!running.isReusable()) {
        close();
      }
    }
  }

  @Override
  public Sandbox sandbox() {
    return compiler.sandbox();
  }

  @Override
  public void close() {
    if (jvm != null) {
      jvm.close();
      jvm = null;
    }
  }
}
