package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tau.grader.judge.Evidence;
import tau.grader.process.Scratch;
import tau.grader.report.Feedback;
import tau.grader.report.GradescopeJson;
import tau.grader.report.ReportCard;
import tau.runtime.StandardOutput;

/** What runs on Gradescope's machine: marks the one submission there. */
public final class Autograder {
  private Autograder() {}

  /** The arguments are the settings file, the submission's folder, and the file for the results. */
  public static void main(String[] words) throws IOException {
    StandardOutput.install();
    Settings settings = Settings.read(Path.of(words[0]));
    Submission submission = new Submission("submission", Path.of(words[1]));
    ReportCard card;
    try (Scratch scratch = new Scratch()) {
      // The explanations name the files that `tau lab test` leaves on the student's own machine.
      Evidence failures = new Evidence(scratch.folder(), Evidence.inProject(Path.of("")).shown());
      int cores = Runtime.getRuntime().availableProcessors();
      card = new Marker(settings, settings.suites()).mark(submission, cores, failures, failures);
    }
    Files.writeString(Path.of(words[2]), GradescopeJson.of(card.asStudentSeesIt()));
    // Only instructors are shown standard output, so it may tell of the hidden tests.
    System.out.print(Feedback.of(card));
  }
}
