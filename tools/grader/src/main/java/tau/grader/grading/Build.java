package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tau.grader.judge.CommandCompiler;
import tau.grader.process.Child;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.process.Scratch;
import tau.grader.submission.BuildTool;
import tau.grader.suite.CommandWords;

/**
 * The building of a student's project.
 *
 * @param problem why it failed; empty if it did not
 */
public record Build(String problem, String log, boolean timedOut) {
  static Build failed(String problem) {
    return new Build(problem, "", false);
  }

  /** Builds the project, and sees that its compiler can then be run. */
  public static Build run(Path project, LabSettings settings, Sandbox sandbox) throws IOException {
    Build build = make(project, settings, sandbox);
    return Executables.obstacle(compileCommand(project, settings).get(0), project)
        .filter(obstacle -> build.succeeded())
        .map(obstacle -> new Build(obstacle, build.log(), false))
        .orElse(build);
  }

  private static Build make(Path project, LabSettings settings, Sandbox sandbox)
      throws IOException {
    List<String> command =
        settings.has(Key.BUILD) ? settings.command(Key.BUILD) : BuildTool.commandFor(project);
    if (command.isEmpty()) {
      return new Build("", "", false);
    }
    try (Scratch logs = new Scratch()) {
      Limits limits = settings.limits(Key.BUILD_SECONDS);
      ProcessOutcome outcome =
          Child.runAndTidy(command, project, logs.folder(), limits, sandbox.online());
      String problem =
          "the build failed: `" + CommandWords.join(command) + "` " + outcome.summary();
      String log = outcome.output() + outcome.errors();
      return new Build(outcome.succeeded() ? "" : problem, log, outcome.timedOut());
    }
  }

  /** The compiler of a project that has been built. */
  public static CommandCompiler compiler(Path project, LabSettings settings, Sandbox sandbox) {
    return new CommandCompiler(
        compileCommand(project, settings), project, settings.limits(Key.COMPILE_SECONDS), sandbox);
  }

  /** With no script and no setting, what Maven or Gradle has made is run. */
  private static List<String> compileCommand(Path project, LabSettings settings) {
    List<String> usual = settings.command(Key.COMPILE);
    return settings.has(Key.COMPILE) || Executables.find(usual.get(0), project).isPresent()
        ? usual
        : JavaOutput.command(project).orElse(usual);
  }

  public boolean succeeded() {
    return problem.isEmpty();
  }
}
