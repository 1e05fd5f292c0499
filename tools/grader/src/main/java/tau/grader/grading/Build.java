package tau.grader.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.grader.judge.CommandCompiler;
import tau.grader.judge.Compiler;
import tau.grader.process.Child;
import tau.grader.process.Executables;
import tau.grader.process.Outcome;
import tau.grader.process.Scratch;
import tau.grader.suite.CommandWords;

/**
 * The building of a student's project.
 *
 * @param problem why it failed; empty if it did not
 */
public record Build(String problem, String log, boolean timedOut) {
  private static final List<String> MAKEFILES = List.of("Makefile", "makefile", "GNUmakefile");

  static Build failed(String problem) {
    return new Build(problem, "", false);
  }

  /** Builds the project, and sees that its compiler can then be run. */
  public static Build run(Path project, Settings settings) throws IOException {
    Build build = make(project, settings);
    return Executables.obstacle(settings.command(Key.COMPILE).get(0), project)
        .filter(obstacle -> build.succeeded())
        .map(obstacle -> new Build(obstacle, build.log(), false))
        .orElse(build);
  }

  private static Build make(Path project, Settings settings) throws IOException {
    List<String> command = command(project, settings);
    if (command.isEmpty()) {
      return new Build("", "", false);
    }
    try (Scratch logs = new Scratch()) {
      Outcome outcome =
          Child.runAndTidy(command, project, logs.folder(), settings.limits(Key.BUILD_SECONDS));
      String problem =
          "the build failed: `" + CommandWords.join(command) + "` " + outcome.summary();
      String log = outcome.output() + outcome.errors();
      return new Build(outcome.succeeded() ? "" : problem, log, outcome.timedOut());
    }
  }

  /** Unless a command is set, a project with no Makefile is taken to need no building. */
  private static List<String> command(Path project, Settings settings) {
    if (settings.has(Key.BUILD)) {
      return settings.command(Key.BUILD);
    }
    if (Executables.WINDOWS && Files.exists(project.resolve("build.cmd"))) {
      return List.of("./build.cmd");
    }
    return hasMakefile(project) ? settings.command(Key.BUILD) : List.of();
  }

  private static boolean hasMakefile(Path project) {
    return MAKEFILES.stream().map(project::resolve).anyMatch(Files::exists);
  }

  public static Compiler compiler(Path project, Settings settings) {
    return new CommandCompiler(
        settings.command(Key.COMPILE), project, settings.limits(Key.COMPILE_SECONDS));
  }

  public boolean succeeded() {
    return problem.isEmpty();
  }
}
