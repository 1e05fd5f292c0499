package tau.jasmin.assemble;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import tau.jasmin.code.ClassDef;
import tau.jasmin.print.Listing;

/**
 * Prints classes, and makes their class files from that text alone, so what is read is what runs.
 * Jasmin is the slower, so it reads each method on a second thread as soon as it is printed, and
 * goes on while the caller saves the texts.
 */
public final class AssemblyLine {
  private final Map<String, String> texts = new LinkedHashMap<>();
  private final Map<String, FutureTask<byte[]>> jobs = new LinkedHashMap<>();

  private AssemblyLine(List<ClassDef> classes, boolean commented) {
    Queue<Feed> feeds = new ArrayDeque<>();
    for (ClassDef type : classes) {
      Feed feed = new Feed();
      feeds.add(feed);
      jobs.put(type.name(), new FutureTask<>(() -> Assembler.assemble(feed).bytes()));
    }
    Thread helper = new Thread(this::assemble);
    helper.setDaemon(true);
    helper.start();
    for (ClassDef type : classes) {
      try (Feed feed = feeds.remove()) {
        texts.put(type.name(), Listing.inParts(type, commented, feed).text());
      }
    }
  }

  /** With the comments on the stack, for people to read as well. */
  public static AssemblyLine commented(List<ClassDef> classes) {
    return new AssemblyLine(classes, true);
  }

  public static Map<String, byte[]> classFiles(List<ClassDef> classes) {
    return new AssemblyLine(classes, false).classFiles();
  }

  /** By each class's internal name, in the order given. Waits for Jasmin. */
  public Map<String, byte[]> classFiles() {
    assemble();
    Map<String, byte[]> files = new LinkedHashMap<>();
    jobs.forEach((name, job) -> files.put(name, await(job)));
    return files;
  }

  public Map<String, String> texts() {
    return texts;
  }

  /** Both threads call this. A job that the other has begun is passed over. */
  private void assemble() {
    jobs.values().forEach(FutureTask::run);
  }

  private static byte[] await(FutureTask<byte[]> job) {
    try {
      return job.get();
    } catch (InterruptedException | ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException refused
          ? refused
          : new IllegalStateException(e);
    }
  }
}
