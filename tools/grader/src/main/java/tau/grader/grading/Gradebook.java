package tau.grader.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tau.grader.judge.Evidence;
import tau.grader.process.Folders;
import tau.grader.process.Parallel;
import tau.grader.report.Csv;
import tau.grader.report.Feedback;
import tau.grader.report.GradescopeJson;
import tau.grader.report.JunitXml;
import tau.grader.report.ReportCard;
import tau.grader.suite.Suite;

/**
 * The folder of a class's marks. Each is stored as soon as it is known, so a stopped run resumes.
 *
 * <pre>
 * grades.csv
 * students/NAME/   to hand back: feedback.txt, build.log, junit.xml, results.json, failures/
 * private/NAME/    the same feedback with the hidden tests, their failures/, and the stored mark
 * </pre>
 */
public final class Gradebook {
  private static final Gson GSON = new Gson();
  private static final String STORED = "mark.json";
  private static final Path FAILURES = Path.of("failures");

  private final Path folder;
  private final Settings settings;
  private final List<Suite> suites;
  private final Marker marker;
  private final String tests;

  private record Stored(String fingerprint, ReportCard card) {}

  public Gradebook(Path folder, Settings settings) throws IOException {
    this.folder = folder;
    this.settings = settings;
    this.suites = settings.suites();
    this.marker = new Marker(settings, suites);
    List<Path> files = new ArrayList<>(settings.classPath());
    suites.forEach(suite -> files.add(suite.folder()));
    this.tests = Fingerprint.of(rules(settings, suites), files);
    Files.createDirectories(folder);
  }

  /** The settings that can change a verdict. Weights are applied afresh in every run. */
  private static String rules(Settings settings, List<Suite> suites) {
    List<String> rules = new ArrayList<>();
    for (Key key : Key.values()) {
      if (!key.isPath() && key != Key.WEIGHT && key != Key.PACKAGES && key != Key.LAB) {
        rules.add(settings.all(key).toString());
      }
    }
    suites.forEach(suite -> rules.add(suite.name() + suite.hidden()));
    return rules.toString();
  }

  /** The submissions that have no mark, or have changed since, or whose tests have. */
  public List<Submission> unmarked(List<Submission> submissions) {
    return submissions.stream().filter(submission -> stored(submission).isEmpty()).toList();
  }

  /** {@code listener} hears of each mark as it is stored, on any thread. */
  public void mark(List<Submission> submissions, int jobs, Consumer<ReportCard> listener)
      throws IOException {
    int lanes = Math.max(1, jobs / Math.max(1, submissions.size()));
    Parallel.map(
        submissions,
        jobs,
        submission -> {
          ReportCard card = mark(submission, lanes);
          listener.accept(card);
          return submission;
        });
  }

  private ReportCard mark(Submission submission, int lanes) throws IOException {
    Path secret = secret(submission.student());
    Path shown = shown(submission.student());
    Folders.delete(secret);
    Folders.delete(shown);
    String fingerprint = fingerprint(submission);
    ReportCard card =
        marker.mark(
            submission, lanes, new Evidence(shown, FAILURES), new Evidence(secret, FAILURES));
    report(card);
    Path draft = secret.resolve(STORED + ".new");
    write(draft, GSON.toJson(new Stored(fingerprint, card)));
    Files.move(draft, secret.resolve(STORED), ATOMIC_MOVE);
    return card;
  }

  /** Writes every report from the stored marks, and gives the path of the CSV. */
  public Path publish(List<Submission> submissions) throws IOException {
    Csv table = new Csv(suites.stream().map(Suite::name).toList());
    for (Submission submission : submissions) {
      Optional<ReportCard> card = stored(submission);
      if (card.isPresent()) {
        report(card.get());
        table.add(card.get());
      } else {
        table.addUnmarked(submission.student());
      }
    }
    return write(folder.resolve("grades.csv"), table.toString());
  }

  private void report(ReportCard card) throws IOException {
    Path shown = shown(card.student());
    ReportCard seen = card.asStudentSeesIt();
    write(shown.resolve("feedback.txt"), Feedback.of(seen));
    write(shown.resolve("build.log"), card.buildLog());
    write(shown.resolve("junit.xml"), JunitXml.of(seen));
    write(shown.resolve("results.json"), GradescopeJson.of(seen));
    write(secret(card.student()).resolve("feedback.txt"), Feedback.of(card));
  }

  /** A mark that cannot be read back is as good as none. */
  private Optional<ReportCard> stored(Submission submission) {
    try {
      String json = Files.readString(secret(submission.student()).resolve(STORED));
      return Optional.ofNullable(GSON.fromJson(json, Stored.class))
          .filter(stored -> fingerprint(submission).equals(stored.fingerprint()))
          .map(stored -> stored.card().weighted(settings::points));
    } catch (IOException | JsonParseException e) {
      return Optional.empty();
    }
  }

  /** Work that cannot be read gets a zero that says so, and another try once it can. */
  private String fingerprint(Submission submission) {
    try {
      return Fingerprint.of(tests, List.of(submission.path()));
    } catch (IOException e) {
      return tests;
    }
  }

  private Path shown(String student) {
    return folder.resolve("students").resolve(student);
  }

  private Path secret(String student) {
    return folder.resolve("private").resolve(student);
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    return Files.write(file, text.getBytes(UTF_8));
  }
}
