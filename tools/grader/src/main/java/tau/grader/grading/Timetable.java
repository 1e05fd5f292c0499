package tau.grader.grading;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tau.grader.judge.Evidence;
import tau.grader.judge.Verdict;
import tau.grader.judge.Verdict.Kind;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.util.Lists;

/**
 * Runs the suites before a deadline, so that tests that loop cost no others their turn. Every test
 * is first given a part of its time. Those that needed more get all of it, while time is left.
 */
final class Timetable implements Marker.Schedule {
  private static final double FIRST_SHARE = 0.25;

  private final LabSettings settings;
  private final List<Suite> suites;
  private final Evidence failures;
  private final Instant deadline;

  /** By suite and test. */
  private final Map<List<String>, Verdict> verdicts = new ConcurrentHashMap<>();

  Timetable(LabSettings settings, List<Suite> suites, Evidence failures, Instant deadline) {
    this.settings = settings;
    this.suites = suites;
    this.failures = failures;
    this.deadline = deadline;
  }

  /**
   * No open test follows a hidden one, or a compiler could show in one what it saw in the other.
   */
  @Override
  public List<SuiteResult> run(Marker.Examiners examiners) throws IOException {
    List<Suite> open = group(false);
    long left = Duration.between(Instant.now(), deadline).toMillis();
    run(open, Instant.now().plusMillis((long) (left * shareOf(open))), examiners);
    run(group(true), deadline, examiners);
    return results();
  }

  /** The time that some suites may take goes half by their tests, and half by their points. */
  private double shareOf(List<Suite> group) {
    double tests = Suite.testsOf(group).size() / (double) Suite.testsOf(suites).size();
    double points = settings.total(suites);
    return points == 0 ? tests : (tests + settings.total(group) / points) / 2;
  }

  /** The suites that earn points come first. */
  private List<Suite> group(boolean hidden) {
    return suites.stream()
        .filter(suite -> suite.hidden() == hidden)
        .sorted(Comparator.comparing(suite -> settings.isEarlier(suite.name())))
        .toList();
  }

  private void run(List<Suite> group, Instant end, Marker.Examiners examiners) throws IOException {
    for (LabSettings limits :
        List.of(shortened(shortened(settings, Key.RUN_SECONDS), Key.COMPILE_SECONDS), settings)) {
      try (Examiner examiner = examiners.within(limits)) {
        examiner.stopWhen(() -> Instant.now().isAfter(end));
        for (Suite suite : group) {
          Suite undecided = suite.only(test -> isUndecided(suite, test));
          examiner.examinePart(undecided, failures, verdict -> keep(suite, verdict));
        }
      }
    }
  }

  private void keep(Suite suite, Verdict verdict) {
    if (verdict.kind() != Kind.SKIPPED) {
      verdicts.put(List.of(suite.name(), verdict.test()), verdict.withoutOutput());
    }
  }

  private static LabSettings shortened(LabSettings settings, Key seconds) {
    return settings.with(
        seconds, List.of("" + FIRST_SHARE * settings.time(seconds).toMillis() / 1000));
  }

  private boolean isUndecided(Suite suite, Exercise test) {
    Verdict verdict = verdicts.get(List.of(suite.name(), test.name()));
    return verdict == null || verdict.timedOut();
  }

  /** How many tests have had no turn. */
  int untried() {
    return Suite.testsOf(suites).size() - verdicts.size();
  }

  /** What is known so far. An earlier lab's test that has had no turn costs nothing. */
  List<SuiteResult> results() {
    Guessing guessing = new Guessing();
    List<SuiteResult> results = new ArrayList<>();
    for (Suite whole : suites) {
      Suite tried = whole.only(test -> verdicts.containsKey(List.of(whole.name(), test.name())));
      List<Verdict> known =
          Lists.map(tried.exercises(), test -> verdicts.get(List.of(whole.name(), test.name())));
      List<Verdict> all = new ArrayList<>(guessing.discount(tried, known));
      for (Exercise test : whole.exercises()) {
        if (!settings.isEarlier(whole.name()) && !tried.exercises().contains(test)) {
          all.add(Verdict.noCredit(test.name(), Kind.SKIPPED, Examiner.STOPPED));
        }
      }
      results.add(settings.result(whole.name(), whole.hidden(), all));
    }
    return results;
  }
}
