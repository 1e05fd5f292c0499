package tau.grader.grading;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.grader.judge.Emitted;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.process.Confinement;
import tau.grader.process.Sandbox;
import tau.grader.process.Scratch;
import tau.grader.report.ReportCard;
import tau.grader.report.SuiteResult;
import tau.grader.submission.Submission;
import tau.grader.submission.ToolkitUse;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.source.Source;
import tau.util.Lists;

/** Marks one submission at a call: unpacks it, builds it once, and has the suites run. */
final class Marker implements Closeable {
  /** The verdicts that show that a valid program got through the compiler and the grader. */
  private static final List<Kind> WORKING = List.of(Kind.RAN, Kind.ACCEPTED, Kind.WRONG_OUTPUT);

  private final LabSettings settings;
  private final List<Suite> suites;
  private final Confinement confinement;
  private final Turns turns;
  private final Scratch classes = new Scratch();

  /** Decides in which order the tests run, and with which limits. */
  interface Schedule {
    List<SuiteResult> run(Examiners examiners) throws IOException;
  }

  /** Makes examiners of one submission's compiler. */
  interface Examiners {
    Examiner within(LabSettings limits) throws IOException;
  }

  Marker(LabSettings settings, List<Suite> suites, Confinement confinement, Turns turns)
      throws IOException {
    List<Path> names = CourseClasses.copy(settings.classPath(), classes.folder());
    List<String> copies = Lists.map(names, name -> classes.folder().resolve(name).toString());
    this.settings = settings.with(Key.CLASS_PATH, copies);
    this.suites = suites;
    this.confinement = confinement;
    this.turns = turns;
  }

  /** Gives the marks, with the hidden tests in full. */
  ReportCard mark(Submission submission, int lanes, Schedule schedule) {
    try {
      return attempt(submission, lanes, schedule);
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      // One student's strange files must not end the grading of a class. Only instructors see a
      // flag, and the cause may name a hidden test.
      String problem = "the grader could not finish with this work";
      return new ReportCard(submission.student(), problem, "", untried(settings, suites))
          .flagged(List.of(e.toString()));
    }
  }

  private ReportCard attempt(Submission submission, int lanes, Schedule schedule)
      throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      BuiltWork work =
          turns.take(
              () -> BuiltWork.of(submission, settings, sandbox), each -> each.build().timedOut());
      Build build = work.build();
      ReportCard card =
          new ReportCard(
              submission.student(), build.problem(), build.log(), untried(settings, suites));
      List<String> flags = new ArrayList<>(work.choices());
      work.toolkit().ifPresent(flags::add);
      if (build.succeeded()) {
        if (work.toolkit().isEmpty() && emitsToolkitsJasmin(work, sandbox)) {
          flags.add("its Jasmin has the comments that Tau's own compiler writes");
        }
        card = card.withSuites(schedule.run(limits -> examiner(work, sandbox, limits, lanes)));
        card.suites().forEach(suite -> Guessing.doubt(suite).ifPresent(flags::add));
        if (!works(card.verdicts())) {
          // Either the work is far from done, or something stands between it and the tests.
          String cause = "no valid program got through" + usualReason(card.suites());
          card = card.tested() == 0 ? card.withProblem(cause) : card.flagged(List.of(cause));
        } else if (card.tested() == 0 && !work.choices().isEmpty()) {
          card = card.withProblem("it earned nothing, and may not be the project that was meant");
        }
      }
      return card.flagged(flags);
    }
  }

  private Examiner examiner(BuiltWork work, Sandbox sandbox, LabSettings limits, int lanes)
      throws IOException {
    LabSettings own = limits.with(Key.CLASS_PATH, settings.all(Key.CLASS_PATH));
    return new Examiner(Build.compiler(work.project(), own, sandbox), own, lanes, turns);
  }

  /** Finds a call of the toolkit that no search of the files would, by what it prints. */
  private boolean emitsToolkitsJasmin(BuiltWork work, Sandbox sandbox) throws IOException {
    if (!Lists.any(Suite.testsOf(suites), Exercise::isTau)) {
      return false;
    }
    Source program = Source.of("program.tau", "fun f(x) = x + 1\n");
    return ToolkitUse.wrote(
        Emitted.by(Build.compiler(work.project(), settings, sandbox), program).outcome().output());
  }

  /** The suites of work on which no test was run. */
  static List<SuiteResult> untried(LabSettings settings, List<Suite> suites) {
    return Lists.map(suites, suite -> settings.result(suite.name(), suite.hidden(), List.of()));
  }

  private boolean works(List<Verdict> verdicts) {
    boolean onlyFaulty = Lists.all(Suite.testsOf(suites), Exercise::expectsRefusal);
    return Lists.any(verdicts, each -> onlyFaulty ? each.passed() : WORKING.contains(each.kind()));
  }

  /** Students are shown this, so it is never taken from a hidden test. */
  private static String usualReason(List<SuiteResult> results) {
    List<Verdict> failures =
        Lists.flatMap(results, each -> each.hidden() ? List.of() : each.verdicts());
    failures.removeIf(v -> v.passed() || v.detail().isEmpty() || v.kind() == Kind.NOT_REJECTED);
    return Verdict.usualReason(failures).map(usual -> "; most often, " + usual).orElse("");
  }

  @Override
  public void close() {
    classes.close();
  }
}
