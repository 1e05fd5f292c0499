package tau.driver.lab;

import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Command;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.OutputRecorder;
import tau.grader.report.SuiteResult;
import tau.grader.suite.Suite;
import tau.runtime.Stop;

/** {@code tau lab test}: runs the suites on one compiler, and explains what fails. */
final class TestCommand implements Command {
  private static final Option WATCH =
      Usage.flag("watch", "rebuild and test again whenever a source is saved");
  private static final Option RECORD =
      Usage.flag("record", "first write what your own tests expect, from what this compiler gives");

  @Override
  public Usage usage() {
    return new Usage(
        "lab test [--lab N] [--watch] [--failed] [--junit FILE] [TEST...]",
        """
        Run the tests on your compiler

        Builds it, then runs `./compile FILE` on each test. Without --lab, it stops after
        the first lab that fails. Each TEST picks the tests that have it in their name;
        a range such as 01-12 picks lab N's by number. The files of a failed test are kept
        in build/failures/.
        """,
        "tau lab test --lab 2",
        LabOptions.marking(
            LabOptions.PROJECT,
            WATCH,
            TestRequest.FAILED,
            TestRequest.JUNIT,
            RECORD,
            LabOptions.JOBS));
  }

  @Override
  public int run(Invocation invocation) throws IOException {
    TestRequest request = new TestRequest(invocation);

    try (StudentProject project = request.project()) {
      return test(request, project);
    }
  }

  private static int test(TestRequest request, StudentProject project) throws IOException {
    Invocation invocation = request.invocation();
    int jobs = request.jobs();
    TestSelection tests = request.select(project);
    request.checkReportFile(project);
    List<Suite> recorded = recorded(invocation, project, tests);
    if (tests.suites().isEmpty()) {
      System.out.println("no test failed last time");
      request.writeReport(List.of());
      return 0;
    }
    if (invocation.has(WATCH)) {
      return new WatchLoop(request, project.folder()).run();
    }
    try (TestSession session =
        new TestSession(project, request.build(project), jobs, () -> false)) {
      for (Suite suite : recorded) {
        session.record(suite);
      }
      List<SuiteResult> results = session.run(recorded.isEmpty() ? tests : request.select(project));
      request.writeReport(results);
      return results.stream().allMatch(SuiteResult::allPassed) ? 0 : Stop.REJECTED;
    }
  }

  private static List<Suite> recorded(
      Invocation invocation, StudentProject project, TestSelection tests) throws IOException {
    if (!invocation.has(RECORD)) {
      return List.of();
    }
    if (invocation.has(WATCH)) {
      throw invocation.misuse("--record cannot go with --watch: no test could ever fail");
    }
    List<Suite> suites = OutputRecorder.recordable(project.settings(), tests.suites());
    if (suites.isEmpty()) {
      throw invocation.misuse("--record needs a --suite with programs that run");
    }
    return suites;
  }
}
