package tau.driver.lab;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.cli.Option;
import tau.driver.cli.Invocation;
import tau.driver.cli.Usage;
import tau.grader.grading.Build;
import tau.grader.grading.BuiltWork;
import tau.grader.judge.CommandCompiler;
import tau.grader.report.JunitXml;
import tau.grader.report.ReportCard;
import tau.grader.report.SuiteResult;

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
      Path file = report().toAbsolutePath();
      Files.createDirectories(file.getParent());
      ReportCard card = new ReportCard("tau lab test", problem, log, results);
      Files.writeString(file, JunitXml.of(card.asStudentSeesIt()));
    }
  }

  /** Refuses a file that would be lost if the report took its place. */
  void checkReportFile() throws IOException {
    if (invocation.has(JUNIT) && Files.exists(report()) && !isReport(report())) {
      throw invocation.misuse(report() + " is there already, and is no JUnit report");
    }
  }

  private static boolean isReport(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return !Files.isDirectory(file);
    }
    String text = Files.readString(file, ISO_8859_1);
    return text.isBlank() || text.contains("<testsuite");
  }

  private Path report() {
    return Path.of(invocation.value(JUNIT, ""));
  }
}
