package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Build;
import tau.grader.grading.BuiltWork;
import tau.grader.grading.Key;
import tau.grader.judge.CommandCompiler;
import tau.grader.process.Folders;
import tau.grader.report.JunitXml;
import tau.grader.report.ReportCard;
import tau.grader.report.SuiteResult;
import tau.grader.suite.TestFiles;
import tau.grader.watch.ProjectWatcher;
import tau.host.OutputFiles;

/** What the command line of {@code lab test} asks for. Files are read afresh at each call. */
record TestRequest(Invocation invocation) {
  static final Option FAILED = Usage.flag("failed", "run only the tests that failed last time");
  static final Option JUNIT =
      Usage.valued("", "junit", "FILE", "also write the results as JUnit XML, for CI");

  StudentProject project() throws IOException {
    return StudentProject.of(invocation);
  }

  int jobs() {
    return LabOptions.jobs(invocation);
  }

  TestSelection select(StudentProject project) throws IOException {
    TestSelection tests = selectPassedToo(project);
    return invocation.has(FAILED) ? tests.failed() : tests;
  }

  TestSelection selectPassedToo(StudentProject project) throws IOException {
    return TestSelection.of(invocation, project);
  }

  /** Throws a Stop if the build fails, and CI's report then says so. */
  CommandCompiler build(StudentProject project) throws IOException {
    BuiltWork work = project.build();
    Build build = work.build();
    if (!build.succeeded()) {
      writeReport(build.problem(), build.log(), List.of());
    }
    return project.compiler(work);
  }

  void writeReport(List<SuiteResult> results) throws IOException {
    writeReport("", "", results);
  }

  private void writeReport(String problem, String log, List<SuiteResult> results)
      throws IOException {
    if (invocation.has(JUNIT)) {

      ReportCard card = new ReportCard("tau lab test", problem, log, results);
      Folders.write(report(), JunitXml.of(card.asStudentSeesIt()));
    }
  }

  /** The report must not take the place of the settings, a test, or a source of the project. */
  void checkReportFile(StudentProject project) throws IOException {
    if (!invocation.has(JUNIT)) {
      return;
    }
    if (Files.isDirectory(report())) {
      throw invocation.misuse(report() + " is a folder; --junit names a file");
    }
    List<Path> inputs = new ArrayList<>(new ProjectWatcher(project.folder()).sources());
    inputs.add(LabOptions.settingsFile(invocation));
    for (Path suite : project.settings().paths(Key.SUITE, Key.HIDDEN)) {
      // An earlier report may lie among the tests.
      TestFiles.under(suite).stream()
          .filter(file -> !file.toString().endsWith(".xml"))
          .forEach(file -> inputs.add(suite.resolve(file)));
    }
    OutputFiles.require(report(), inputs);
  }

  private Path report() {
    return Path.of(invocation.value(JUNIT, ""));
  }
}
