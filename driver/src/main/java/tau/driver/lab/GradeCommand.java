package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Gradebook;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.grader.grading.Similarity;
import tau.grader.process.Confinement;
import tau.grader.process.Folders;
import tau.grader.process.Scratch;
import tau.grader.report.ClassPage;
import tau.grader.report.Feedback;
import tau.grader.report.ReportCard;
import tau.grader.report.Standing;
import tau.grader.submission.Archives;
import tau.grader.submission.Downloads;
import tau.grader.submission.Submission;
import tau.grader.suite.CommandWords;
import tau.runtime.Stop;
import tau.source.Spelling;
import tau.source.Wording;
import tau.util.Lists;

/** {@code tau lab grade}: marks a class. */
final class GradeCommand implements Command {
  private static final Option OUTPUT =
      Usage.valued("o", "output", "DIR", "where the marks go (default: grades)");
  private static final Option ONLY =
      Usage.valued("", "only", "STUDENT", "grade this student again, and nobody else");
  private static final Option FORCE = Usage.flag("force", "grade everyone again");
  private static final Option UNCONFINED =
      Usage.flag("unconfined", "let students' code read the tests, and all your files");
  private static final Option SIMILARITY =
      Usage.flag("similarity", "also export what each student wrote, for JPlag");

  @Override
  public Usage usage() {
    return new Usage(
        "lab grade [--lab N] [--hidden DIR] [--roster CSV] [-o DIR] SUBMISSIONS",
        """
        Grade a class

        SUBMISSIONS is a download from Canvas, Moodle or GitHub Classroom, or has a folder or an
        archive for each student. Each project is built once, then run on each test, confined.
        Writes index.html, grades.csv and each student's feedback. A mark stands until the
        submission or the tests change. Exits with 1 if any submission needs a look.
        """,
        "tau lab grade --lab 3 submissions.zip",
        LabOptions.marking(
            LabOptions.RANDOM,
            LabOptions.ROSTER,
            LabOptions.COLUMN,
            OUTPUT,
            ONLY,
            FORCE,
            SIMILARITY,
            UNCONFINED,
            LabOptions.JOBS));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    Path given = Path.of(invocation.lastOperand(0, "SUBMISSIONS"));
    Path output = Path.of(invocation.value(OUTPUT, "grades"));
    if (output.toAbsolutePath().normalize().startsWith(given.toAbsolutePath().normalize())) {
      throw invocation.misuse("the marks cannot go inside " + given + "; give -o another folder");
    }
    LabSettings settings = LabOptions.settings(invocation);
    List<Path> own = new ArrayList<>(settings.paths(Key.ROSTER));
    own.add(LabOptions.settingsFile(invocation));
    try (Scratch scratch = new Scratch()) {
      List<Submission> all = submissions(given, unpacked(given, scratch), own);
      List<Submission> named = named(all, invocation);
      Gradebook book = new Gradebook(output, settings, all);
      if (book.keepsFormerWeights()) {
        System.out.println(
            output
                + " was begun when every lab earned points, and keeps that rule;"
                + " `earlier-labs = cost` in lab.conf changes it");
      }
      List<Submission> due =
          !named.isEmpty() ? named : invocation.has(FORCE) ? all : book.unmarked();
      if (named.isEmpty() && due.size() < all.size()) {
        System.out.println(all.size() - due.size() + " of " + all.size() + " are graded already");
      }
      if (!due.isEmpty()) {
        own.addAll(List.of(given, scratch.folder()));
        mark(book, due, own, invocation);
      }
      List<Standing> rows = book.publish();
      summarise(rows, output, settings);
      if (invocation.has(SIMILARITY)) {
        export(all, settings, output.resolve("similarity"));
      }
      return Lists.any(rows, Standing::needsALook) ? Stop.REJECTED : 0;
    }
  }

  /** A site's download need not be unpacked first. */
  private static Path unpacked(Path given, Scratch scratch) throws IOException {
    if (Files.isDirectory(given)) {
      return given;
    }
    if (!Files.isRegularFile(given) || !Archives.isNamed(given.toString())) {
      throw Stop.rejected(given + " is not a folder or an archive of submissions");
    }
    try {
      return Downloads.unpack(given, scratch.folder());
    } catch (IOException e) {
      throw Stop.rejected(given + " cannot be unpacked: " + e.getMessage());
    }
  }

  private static List<Submission> submissions(Path given, Path folder, List<Path> own)
      throws IOException {
    if (Files.isRegularFile(folder.resolve("compile"))
        || Files.isRegularFile(folder.resolve("pom.xml"))) {
      throw Stop.rejected(given + " is one project; give the folder that holds the submissions");
    }
    Downloads downloads = Downloads.in(folder, own);
    if (downloads.submissions().isEmpty()) {
      throw Stop.rejected(given + " holds no submission");
    }
    if (!downloads.ignored().isEmpty()) {
      String names = Lists.join(", ", downloads.ignored(), Folders::name);
      System.out.println("nobody's work, and passed over: " + names);
    }
    return downloads.submissions();
  }

  private static List<Submission> named(List<Submission> all, Invocation invocation) {
    List<String> students = Lists.map(all, Submission::student);
    List<String> wanted = invocation.values(ONLY);
    for (String name : wanted) {
      if (!students.contains(name)) {
        throw invocation.misuse(
            "there is no student " + name + Spelling.suggestion(name, students));
      }
    }
    return Lists.filter(all, submission -> wanted.contains(submission.student()));
  }

  private static void mark(
      Gradebook book, List<Submission> due, List<Path> secrets, Invocation invocation)
      throws IOException {
    int jobs = LabOptions.jobs(invocation);
    AtomicInteger done = new AtomicInteger();
    try (Confinement confinement =
        invocation.has(UNCONFINED) ? Confinement.NONE : book.confinement(secrets)) {
      if (!invocation.has(UNCONFINED)) {
        System.out.println("students' code is confined by " + confinement);
      }
      Consumer<ReportCard> listener =
          card ->
              System.out.println(
                  "[%s/%s] %s"
                      .formatted(done.incrementAndGet(), due.size(), Feedback.headline(card)));
      book.mark(due, confinement, jobs, listener);
    }
  }

  private static void summarise(List<Standing> rows, Path output, LabSettings settings) {
    System.out.println("\n" + ClassPage.summary(rows));
    for (Standing row : rows) {
      if (row.needsALook() || !row.card().flags().isEmpty()) {
        System.out.println("  " + row.card().student() + ": " + row.note());
      }
    }
    if (Lists.any(rows, Standing::needsALook)) {
      System.out.println(
          "Mend each and run this again, or set its mark in " + output.resolve("adjustments.csv"));
    }
    List<String> files = new ArrayList<>(List.of("index.html", "grades.csv"));
    if (settings.has(Key.ROSTER)) {
      files.add("upload.csv");
    }
    files.replaceAll(name -> output.resolve(name).toString());
    System.out.println("wrote " + Wording.list(files, "and"));
  }

  private static void export(List<Submission> all, LabSettings settings, Path folder)
      throws IOException {
    List<String> missing = Similarity.export(all, settings, folder);
    if (!missing.isEmpty()) {
      System.out.println("no source of their own to compare: " + String.join(", ", missing));
    }
    List<String> words = new ArrayList<>(List.of("java", "-jar", "jplag.jar", "-l", "java"));
    words.addAll(List.of("-new", folder.resolve("submissions").toString()));
    if (Files.exists(folder.resolve("known"))) {
      words.addAll(List.of("-old", folder.resolve("known").toString()));
    }
    if (Files.exists(folder.resolve("starter"))) {
      words.addAll(List.of("-bc", folder.resolve("starter").toString()));
    }
    System.out.println("wrote " + folder + "; to compare:\n    " + CommandWords.join(words));
  }
}
