package tau.grader.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import tau.grader.process.WorkerProcess;
import tau.runtime.Crash;
import tau.runtime.Redirection;
import tau.runtime.StandardOutput;
import tau.runtime.Stop;

/**
 * The JVM in which students' programs run, one after another, since starting a JVM costs many times
 * what a test does. It is the far end of a {@link WorkerProcess}.
 */
public final class Worker {
  private final List<String> classPath;
  private final PrintStream output = System.out;
  private final DataOutputStream replies =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.err)));

  private Worker(List<String> classPath) {
    this.classPath = classPath;
  }

  /** The arguments are the course's class path. */
  public static void main(String[] classPath) {
    StandardOutput.install();
    Worker worker = new Worker(List.of(classPath));
    DataInputStream jobs = new DataInputStream(System.in);
    try {
      worker.replies.write(WorkerProcess.START);
      worker.replies.flush();
      ThreadGroup programs = new ThreadGroup("programs");
      Thread running = new Thread();
      while (true) {
        // Reading on while a job runs, this thread sees the grader go even if the job never ends.
        Job job = Job.read(jobs);
        running.join();
        running = new Thread(programs, () -> worker.answer(job));
        running.start();
      }
    } catch (IOException | InterruptedException graderHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void answer(Job job) {
    try {
      runRedirected(job).write(replies);
    } catch (IOException graderHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private Reply runRedirected(Job job) throws IOException {
    try (Redirection streams = new Redirection();
        JobLoader loader = new JobLoader(job.classes(), classPath)) {
      streams.in(new ByteArrayInputStream(job.input().getBytes(UTF_8)));
      streams.out(new ProgramOutput(output));
      streams.err(OutputStream.nullOutputStream());
      return run(job, loader);
    } finally {
      output.flush();
    }
  }

  private Reply run(Job job, JobLoader loader) {
    List<Object> before = sharedState();
    Stop end = new Stop(0, "");
    Launch launch = new Launch(job);
    try {
      launch.run(loader);
      awaitThreadsOf(Thread.currentThread());
    } catch (Stop stop) {
      end = stop;
    } catch (InterruptedException | RuntimeException | Error e) {
      end = Stop.rejected(e.toString());
    }
    String message = String.valueOf(end.getMessage());
    boolean started = end instanceof Crash crash ? !isRefusal(crash) : message.isEmpty();
    boolean reusable = !loader.reachedOutside() && sharedState().equals(before);
    return new Reply(started, end.status(), message, launch.profile(), reusable);
  }

  /** A JVM ends only when the threads that its program started have. */
  private static void awaitThreadsOf(Thread job) throws InterruptedException {
    Thread[] threads = new Thread[Thread.activeCount() + 1];
    for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
      if (!thread.equals(job) && !thread.isDaemon()) {
        thread.join();
        awaitThreadsOf(job);
      }
    }
  }

  /** The JVM refuses bad code with an Error. Running out of stack or memory is worded otherwise. */
  private static boolean isRefusal(Crash crash) {
    return crash.reason().matches("(?s)java\\.lang\\.\\w+Error\\b.*");
  }

  /** What a program may change, by way of everyday classes, that outlasts its class loader. */
  private static List<Object> sharedState() {
    return List.of(
        new HashMap<>(System.getProperties()),
        Locale.getDefault(),
        Locale.getDefault(Locale.Category.FORMAT),
        Thread.activeCount(),
        Arrays.toString(new File(".").list()));
  }

  /** Standard output, which stays open for the next program when one closes it. */
  private static final class ProgramOutput extends PrintStream {
    ProgramOutput(PrintStream output) {
      super(output, false, UTF_8);
    }

    @Override
    public void close() {
      flush();
    }
  }
}
