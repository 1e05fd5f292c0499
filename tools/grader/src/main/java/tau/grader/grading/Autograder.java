package tau.grader.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tau.grader.judge.Evidence;
import tau.grader.process.Confinement;
import tau.grader.process.Folders;
import tau.grader.process.Scratch;
import tau.grader.report.Feedback;
import tau.grader.report.GradescopeJson;
import tau.grader.report.ReportCard;
import tau.grader.submission.Submission;
import tau.grader.suite.Suite;
import tau.runtime.StandardOutput;

/**
 * What runs on Gradescope's machine: marks the one submission there. A run that passes Gradescope's
 * time or memory gets no feedback at all, so this keeps well inside both, and saves as it goes.
 */
public final class Autograder {
  private static final String STUDENT = "submission";

  /**
   * The share of the time after which no test starts, and that at which the run ends regardless.
   */
  private static final double LAST_START = 0.88;

  private static final double LAST_WORD = 0.95;

  /** What the grader's own JVM and the system take. */
  private static final int OWN_MEGABYTES = 256;

  private static final int MILLIS_BETWEEN_SAVES = 2000;

  private final Path results;
  private final Timetable timetable;
  private final Instant end;
  private boolean finished;

  private Autograder(Path results, Timetable timetable, Instant end) {
    this.results = results;
    this.timetable = timetable;
    this.end = end;
  }

  /** The arguments are the settings file, the submission's folder, and the file for the results. */
  public static void main(String[] words) throws IOException {
    StandardOutput.install();
    Instant start = Instant.now();
    LabSettings settings = withinMemory(LabSettings.read(Path.of(words[0])));
    long millis = settings.time(Key.GRADESCOPE_SECONDS).toMillis();
    List<Suite> suites = settings.suites();
    Path results = Path.of(words[2]).toAbsolutePath();
    Path work = Path.of(words[1]);
    Path course = Path.of(words[0]).toAbsolutePath().getParent();
    // The metadata holds the results of the student's earlier submissions, hidden scores included.
    Path metadata = work.resolveSibling("submission_metadata.json");
    List<Path> secrets = List.of(course, results.getParent(), work, metadata);
    try (Scratch scratch = new Scratch();
        Confinement confinement = Secrets.confine(settings, suites, secrets);
        Marker marker = new Marker(settings, suites, confinement, new Turns(0))) {
      // The explanations name the files that `tau lab test` leaves on the student's own machine.
      List<Path> classPath = settings.classPath().stream().map(CourseClasses::original).toList();
      Evidence failures =
          new Evidence(scratch.folder(), Evidence.inProject(Path.of("")).shown())
              .withClassPath(classPath);
      Timetable timetable =
          new Timetable(settings, suites, failures, start.plusMillis((long) (LAST_START * millis)));
      Autograder run =
          new Autograder(results, timetable, start.plusMillis((long) (LAST_WORD * millis)));
      run.saveSoFar();
      run.finish(marker.mark(Submission.of(STUDENT, work), 1, timetable));
    }
  }

  /** A warm compiler and the JVM for its programs are in memory together. A build is alone. */
  private static LabSettings withinMemory(LabSettings settings) {
    int free = Math.max(OWN_MEGABYTES, settings.number(Key.GRADESCOPE_MB) - OWN_MEGABYTES);
    return settings
        .with(Key.MEMORY_MB, List.of("" + Math.min(settings.number(Key.MEMORY_MB), free / 2)))
        .with(Key.BUILD_MB, List.of("" + Math.min(settings.number(Key.BUILD_MB), free)));
  }

  /** Saves now, and then again and again until the run is finished. */
  private synchronized void saveSoFar() {
    if (!finished) {
      save(new ReportCard(STUDENT, "", "", timetable.results()));
      if (Instant.now().isAfter(end)) {
        System.exit(0);
      }
      CompletableFuture.delayedExecutor(MILLIS_BETWEEN_SAVES, TimeUnit.MILLISECONDS)
          .execute(this::saveSoFar);
    }
  }

  private synchronized void finish(ReportCard card) {
    finished = true;
    save(card);
    // Only instructors are shown standard output, so it may tell of the hidden tests and the flags.
    System.out.print(Feedback.of(card));
    System.out.flush();
  }

  private void save(ReportCard card) {
    String notice =
        card.problem().isEmpty() && timetable.untried() > 0
            ? "The grading stopped before every test was tried."
                + " Look for a test or a build that is slow, loops or eats memory."
            : "";
    try {
      Folders.writeAtomically(results, GradescopeJson.scored(card.asStudentSeesIt(), notice));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
