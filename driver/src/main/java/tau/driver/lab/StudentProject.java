package tau.driver.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tau.driver.cli.Invocation;
import tau.grader.grading.Build;
import tau.grader.grading.BuiltWork;
import tau.grader.grading.Key;
import tau.grader.grading.LabSettings;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Evidence;
import tau.grader.process.Confinement;
import tau.grader.process.Sandbox;
import tau.grader.report.Feedback;
import tau.grader.submission.Mending;
import tau.grader.submission.Submission;
import tau.runtime.Stop;

/**
 * The project that {@code lab test} and {@code lab fuzz} work on, with its settings.
 *
 * @param copy the place for a copy with the files that the settings supply; {@link Sandbox#NONE} if
 *     the project is built where it lies
 */
record StudentProject(Path folder, LabSettings settings, Sandbox copy) implements AutoCloseable {
  /** A compiler that {@code --compiler} names is taken as it is, and not built. */
  static StudentProject of(Invocation invocation) throws IOException {
    LabSettings settings = LabOptions.settings(invocation);
    Path folder = LabOptions.project(invocation);
    if (invocation.has(LabOptions.COMPILER) && !settings.has(Key.BUILD)) {
      return new StudentProject(folder, settings.with(Key.BUILD, List.of("")), Sandbox.NONE);
    }
    for (Path supplied : settings.paths(Key.SUPPLY)) {
      if (!Mending.isSupplied(supplied, folder)) {
        return new StudentProject(folder, settings, Confinement.NONE.open());
      }
    }
    return new StudentProject(folder, settings, Sandbox.NONE);
  }

  /** A copy is made and built just as {@code lab grade} does it, so that the verdicts agree. */
  BuiltWork build() throws IOException {
    Path project = folder.toAbsolutePath();
    if (copy.equals(Sandbox.NONE)) {
      return new BuiltWork(
          project, Build.run(project, settings, copy), List.of(), Optional.empty());
    }
    System.err.println("building a copy of the project, with the files that the settings supply");
    return BuiltWork.of(Submission.of("", project), settings, copy);
  }

  /** The compiler that a build has made. If it failed, prints its log and throws a Stop. */
  CommandCompiler compiler(BuiltWork work) {
    Build build = work.build();
    if (!build.succeeded()) {
      System.err.print(Feedback.endOf(build.log()));
      boolean hasCompiler =
          settings.has(Key.COMPILE) || Files.exists(work.project().resolve("compile"));
      String hint = "\n  hint: run this in your project's folder, or give --compiler COMMAND";
      throw Stop.rejected(build.problem() + (hasCompiler ? "" : hint));
    }
    return Build.compiler(work.project(), settings, copy);
  }

  Evidence failures() {
    return Evidence.inProject(folder).withCompiler(settings.command(Key.COMPILE));
  }

  @Override
  public void close() {
    copy.close();
  }
}
