package tau.grader.grading;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tau.grader.judge.Evidence;
import tau.grader.process.Confinement;
import tau.grader.process.Executables;
import tau.grader.process.Folders;
import tau.grader.process.Parallel;
import tau.grader.report.ClassPage;
import tau.grader.report.Csv;
import tau.grader.report.Feedback;
import tau.grader.report.GradescopeJson;
import tau.grader.report.JunitXml;
import tau.grader.report.ReportCard;
import tau.grader.report.Standing;
import tau.grader.report.Standing.Status;
import tau.grader.report.SuiteResult;
import tau.grader.roster.Adjustments;
import tau.grader.roster.Roster;
import tau.grader.submission.Submission;
import tau.grader.suite.Suite;
import tau.runtime.Stop;
import tau.util.Lists;

/** The marks of a class. Each is stored as soon as it is known, so a stopped run resumes. */
public final class Gradebook {
  private static final Path FAILURES = Path.of("failures");

  private final GradesFolder folder;
  private final LabSettings settings;
  private final List<Suite> suites;
  private final List<Submission> submissions;
  private final MarkStore store;
  private final Optional<Roster> roster;
  private final Adjustments adjustments;
  private final boolean keepsFormerWeights;

  /** Reads all that the instructor wrote, so that a mistake in it shows before any grading. */
  public Gradebook(Path root, LabSettings given, List<Submission> submissions) throws IOException {
    this.folder = new GradesFolder(root);
    LabSettings full = RandomSuite.addTo(given, folder.file(RandomSuite.NAME), folder.seed());
    this.suites = full.suites();
    this.keepsFormerWeights =
        folder.begunInFormat1()
            && !full.has(Key.EARLIER_LABS)
            && suites.stream().map(Suite::name).anyMatch(full::isEarlier);
    this.settings = keepsFormerWeights ? full.with(Key.EARLIER_LABS, List.of("count")) : full;
    this.submissions = submissions;
    this.store = new MarkStore(folder, settings, suites);
    this.roster = roster(settings, submissions);
    List<String> students = Lists.concat(absent(), Lists.map(submissions, Submission::student));
    this.adjustments = Adjustments.read(folder.file("adjustments.csv"), students);
  }

  private static Optional<Roster> roster(LabSettings settings, List<Submission> submissions)
      throws IOException {
    if (!settings.has(Key.ROSTER)) {
      return Optional.empty();
    }
    return Optional.of(
        Roster.read(
            Path.of(settings.value(Key.ROSTER)),
            settings.value(Key.COLUMN),
            settings.lines(Key.DUE).stream()
                .map(line -> Roster.time(line.value(), line.place()))
                .reduce((earlier, later) -> later),
            submissions));
  }

  private List<String> absent() {
    return roster.map(Roster::absent).orElse(List.of());
  }

  /** Whether earlier labs earn points only because they did when this gradebook was begun. */
  public boolean keepsFormerWeights() {
    return keepsFormerWeights;
  }

  /** The submissions that have no mark, or have changed since, or whose tests have. */
  public List<Submission> unmarked() {
    return Lists.filter(submissions, submission -> !store.stands(submission));
  }

  /** Keeps students' code from the tests, the marks, and the folder that the work came in. */
  public Confinement confinement(List<Path> others) throws IOException {
    List<Path> secrets = new ArrayList<>(others);
    secrets.add(folder.file(""));
    submissions.forEach(submission -> secrets.addAll(submission.paths()));
    return Secrets.confine(settings, suites, secrets);
  }

  /** {@code listener} hears of each mark as it is stored, on any thread. */
  public void mark(
      List<Submission> due, Confinement confinement, int jobs, Consumer<ReportCard> listener)
      throws IOException {
    requireInstalled(Key.BUILD);
    requireInstalled(Key.COMPILE);
    int lanes = Math.max(1, jobs / Math.max(1, due.size()));
    try (Marker marker = new Marker(settings, suites, confinement, new Turns())) {
      Parallel.map(due, jobs, submission -> mark(submission, marker, lanes, listener));
    }
  }

  /** A program that is not in the students' projects is the instructor's to install. */
  private void requireInstalled(Key key) {
    List<String> command = settings.has(key) ? settings.command(key) : List.of();
    if (!command.isEmpty()
        && command.get(0).matches("[\\w.+-]+")
        && !Executables.isInstalled(command.get(0))) {
      String program = command.get(0);
      throw Stop.rejected(
          "the %s command runs %s, which is not installed\n  hint: for a file of each project, write ./%s"
              .formatted(key, program, program));
    }
  }

  private ReportCard mark(
      Submission submission, Marker marker, int lanes, Consumer<ReportCard> listener)
      throws IOException {
    String student = submission.student();
    Folders.delete(folder.secret(student));
    Folders.delete(folder.shown(student));
    String fingerprint = store.fingerprint(submission);
    Evidence shown = evidence(folder.shown(student));
    Evidence secret = evidence(folder.secret(student));
    ReportCard card =
        marker.mark(submission, lanes, examiners -> examine(examiners, shown, secret));
    store.store(submission, fingerprint, card);
    ReportCard valued = valued(student, card);
    report(valued);
    listener.accept(valued);
    return valued;
  }

  private List<SuiteResult> examine(Marker.Examiners examiners, Evidence shown, Evidence secret)
      throws IOException {
    List<SuiteResult> results = new ArrayList<>();
    try (Examiner examiner = examiners.within(settings)) {
      for (Suite suite : suites) {
        results.add(examiner.examine(suite, suite.hidden() ? secret : shown, v -> {}));
      }
    }
    return results;
  }

  /**
   * The course's classes go beside the failures, so that the commands in the feedback work there.
   */
  private Evidence evidence(Path base) throws IOException {
    return new Evidence(base, FAILURES)
        .withClassPath(CourseClasses.copy(settings.classPath(), base));
  }

  private ReportCard valued(String student, ReportCard card) {
    return card.valued(
        student, s -> settings.result(s.name(), s.hidden(), s.verdicts()), adjustments.of(student));
  }

  /** Writes every report from the stored marks, and gives a row for each student. */
  public List<Standing> publish() throws IOException {
    List<Standing> rows = new ArrayList<>();
    for (Submission submission : submissions) {
      String student = submission.student();
      Optional<ReportCard> stored = store.card(submission).map(card -> valued(student, card));
      if (stored.isPresent()) {
        report(stored.get());
      }
      ReportCard card = stored.orElse(blank(student, "not graded yet"));
      List<String> obstacles = roster.flatMap(each -> each.obstacle(student)).stream().toList();
      card = card.flagged(Lists.map(obstacles, why -> why + ", so upload.csv leaves it out"));
      boolean late = submission.late() || roster.filter(each -> each.isLate(student)).isPresent();
      rows.add(new Standing(card, stored.isPresent() ? Status.TRIED : Status.NOT_GRADED_YET, late));
    }
    for (String student : absent()) {
      rows.add(new Standing(blank(student, "sent nothing"), Status.SENT_NOTHING, false));
    }
    Folders.write(folder.file("grades.csv"), Csv.ofMarks(rows));
    Folders.write(folder.file("index.html"), ClassPage.of(rows));
    if (roster.isPresent()) {
      Map<String, ReportCard> uploadable = new HashMap<>();
      rows.forEach(row -> uploadable.put(row.card().student(), row.card()));
      Folders.write(folder.file("upload.csv"), Csv.of(roster.get().upload(uploadable)));
    } else if (Files.exists(folder.file("upload.csv"))) {
      // It holds the marks of an earlier run, and must not be imported as this one's.
      Files.move(folder.file("upload.csv"), folder.file("upload-outdated.csv"), REPLACE_EXISTING);
    }
    return rows;
  }

  private ReportCard blank(String student, String why) {
    return valued(student, new ReportCard(student, why, "", Marker.untried(settings, suites)));
  }

  private void report(ReportCard card) throws IOException {
    Path shown = folder.shown(card.student());
    ReportCard seen = card.asStudentSeesIt();
    Folders.write(shown.resolve("feedback.txt"), Feedback.of(seen));
    Folders.write(shown.resolve("build.log"), card.buildLog());
    Folders.write(shown.resolve("junit.xml"), JunitXml.of(seen));
    Folders.write(shown.resolve("results.json"), GradescopeJson.of(seen));
    Folders.write(folder.secret(card.student()).resolve("feedback.txt"), Feedback.of(card));
  }
}
