package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.driver.cli.Invocation;
import tau.grader.grading.Build;
import tau.grader.grading.Key;
import tau.grader.grading.Settings;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Evidence;
import tau.grader.report.Feedback;
import tau.runtime.Stop;

/** The project that {@code lab test} and {@code lab fuzz} work on, with its settings. */
record StudentProject(Path folder, Settings settings) {
  /** A compiler that {@code --compiler} names is taken as it is, and not built. */
  static StudentProject of(Invocation invocation) {
    Settings settings = LabOptions.settings(invocation);
    boolean named = invocation.has(LabOptions.COMPILER) && !settings.has(Key.BUILD);
    return new StudentProject(
        LabOptions.project(invocation), named ? settings.with(Key.BUILD, List.of("")) : settings);
  }

  Build build() throws IOException {
    return Build.run(folder.toAbsolutePath(), settings);
  }

  /** The compiler that a build has made. If it failed, prints its log and throws a Stop. */
  CommandCompiler compiler(Build build) {
    if (!build.succeeded()) {
      System.err.print(Feedback.endOf(build.log()));
      boolean hasCompiler = settings.has(Key.COMPILE) || Files.exists(folder.resolve("compile"));
      String hint = "\n  hint: run this in your project's folder, or give --compiler COMMAND";
      throw Stop.rejected(build.problem() + (hasCompiler ? "" : hint));
    }
    return Build.compiler(folder.toAbsolutePath(), settings);
  }

  Evidence failures() {
    return Evidence.inProject(folder).withCompiler(settings.command(Key.COMPILE));
  }
}
