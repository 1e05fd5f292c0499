package tau.grader.grading;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tau.grader.process.Sandbox;
import tau.grader.submission.Mending;
import tau.grader.submission.ProjectFinder;
import tau.grader.submission.Submission;
import tau.grader.submission.ToolkitUse;
import tau.grader.submission.Unpacker;
import tau.grader.submission.Unpacker.Unpacked;
import tau.util.Lists;

/**
 * A submission, unpacked and built in a sandbox.
 *
 * @param choices what was passed over that could be the project
 * @param toolkit why it seems to use Tau's own compiler
 */
public record BuiltWork(Path project, Build build, List<String> choices, Optional<String> toolkit) {
  public static BuiltWork of(Submission submission, LabSettings settings, Sandbox sandbox)
      throws IOException {
    Path project;
    List<String> choices;
    Optional<String> toolkit;
    try {
      Unpacked unpacked = unpack(submission, settings, sandbox.folder());
      project = unpacked.project();
      toolkit = ToolkitUse.in(project);
      choices = unpacked.flags();
      for (Path supplied : settings.paths(Key.SUPPLY)) {
        Mending.supply(supplied, project);
      }
    } catch (FileSystemException e) {
      return unbuilt("the submission cannot be copied: " + e, sandbox);
    } catch (IOException e) {
      return unbuilt(String.valueOf(e.getMessage()), sandbox);
    }
    Mending.dropOldOutput(project);
    return new BuiltWork(project, Build.run(project, settings, sandbox), choices, toolkit);
  }

  private static BuiltWork unbuilt(String problem, Sandbox sandbox) {
    return new BuiltWork(sandbox.folder(), Build.failed(problem), List.of(), Optional.empty());
  }

  static Unpacked unpack(Submission submission, LabSettings settings, Path folder)
      throws IOException {
    List<String> build = settings.has(Key.BUILD) ? settings.command(Key.BUILD) : List.of();
    List<String> words = Lists.concat(settings.command(Key.COMPILE), build);
    return Unpacker.unpack(submission, new ProjectFinder(words), folder);
  }
}
