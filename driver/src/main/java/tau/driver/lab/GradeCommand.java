package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Gradebook;
import tau.grader.grading.Submission;
import tau.grader.process.Folders;
import tau.grader.report.Feedback;
import tau.runtime.Stop;
import tau.source.Spelling;

/** {@code tau lab grade}: marks a class. */
final class GradeCommand implements Command {
  private static final Option OUTPUT =
      Usage.valued("o", "output", "DIR", "where the marks go (default: grades)");
  private static final Option ONLY =
      Usage.valued("", "only", "STUDENT", "grade this student again, and nobody else");

  @Override
  public Usage usage() {
    return new Usage(
        "lab grade [--lab N] [--hidden DIR] [-o DIR] SUBMISSIONS",
        """
        Grade a class

        Each folder or zip in SUBMISSIONS gets `make` once, then `./compile FILE` on each test.
        Writes grades.csv, and for each student feedback, JUnit XML and Gradescope's results.json.
        A mark stands until the submission or the tests change, so a stopped run resumes.
        """,
        "tau lab grade --lab 3 submissions",
        LabOptions.marking(OUTPUT, ONLY, LabOptions.JOBS));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Path folder = Path.of(invocation.lastOperand(0, "SUBMISSIONS"));
    Path output = Path.of(invocation.value(OUTPUT, "grades"));
    int jobs = LabOptions.jobs(invocation);
    if (output.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize())) {
      throw invocation.misuse("the marks cannot go inside " + folder + "; give -o another folder");
    }
    List<Submission> all = submissions(folder);
    List<Submission> named = named(all, invocation);
    Gradebook book = new Gradebook(output, LabOptions.settings(invocation));
    List<Submission> due = named.isEmpty() ? book.unmarked(all) : named;
    if (named.isEmpty() && due.size() < all.size()) {
      System.out.println(all.size() - due.size() + " of " + all.size() + " are graded already");
    }
    AtomicInteger done = new AtomicInteger();
    book.mark(
        due,
        jobs,
        card ->
            System.out.println(
                "[" + done.incrementAndGet() + "/" + due.size() + "] " + Feedback.headline(card)));
    System.out.println("wrote " + book.publish(all));
    return 0;
  }

  private static List<Submission> submissions(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw Stop.rejected(folder + " is not a folder of submissions");
    }
    if (Files.isRegularFile(folder.resolve("compile"))) {
      throw Stop.rejected(folder + " is one project; give the folder that holds the submissions");
    }
    List<Submission> all = Submission.allIn(folder);
    if (all.isEmpty()) {
      throw Stop.rejected(folder + " holds no submission: each is a folder or a zip");
    }
    for (Path file : Folders.visibleEntries(folder)) {
      if (Files.isRegularFile(file) && !Submission.isSubmission(file)) {
        System.err.println("warning: " + file + " is not graded: it is neither a folder nor a zip");
      }
    }
    return all;
  }

  private static List<Submission> named(List<Submission> all, Invocation invocation) {
    List<String> students = all.stream().map(Submission::student).toList();
    List<String> wanted = invocation.values(ONLY);
    for (String name : wanted) {
      if (!students.contains(name)) {
        throw invocation.misuse(
            "there is no student " + name + Spelling.suggestion(name, students));
      }
    }
    return all.stream().filter(submission -> wanted.contains(submission.student())).toList();
  }
}
