package tau.driver.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tau.grader.suite.CommandWords;
import tau.grader.suite.Exercise;
import tau.grader.suite.Run;
import tau.grader.suite.Suite;

/**
 * The test script of a usual course: for each test, the compiler, Jasmin, and {@code java} for each
 * run, with the tests shared among all cores. Jasmin is the starter's, which takes several classes.
 */
final class ClassicScript {
  private static final String ALL =
      "cd \"$1\" && ls | COMPILE=\"$2\" JAVA=\"$3\" TOOLS=\"$4\" xargs -P \"$5\" -I TEST sh -e TEST/test.sh";

  private ClassicScript() {}

  /** Lays the tests out in {@code folder}, and gives a command that succeeds if all pass. */
  static List<String> prepare(Path folder, int labs, String compiler, Path starter)
      throws IOException {
    for (int lab = 1; lab <= labs; lab++) {
      for (Exercise exercise : Suite.ofLab(lab).exercises()) {
        write(exercise, Files.createDirectories(folder.resolve(lab + "-" + exercise.name())));
      }
    }
    String tools = starter + "/build/classes:" + starter + "/lib/*";
    int cores = Runtime.getRuntime().availableProcessors();
    return Stopwatch.command("sh", "-c", ALL, "sh", folder, compiler, Stopwatch.JAVA, tools, cores);
  }

  private static void write(Exercise exercise, Path folder) throws IOException {
    exercise.copyInto(folder);
    StringBuilder script = new StringBuilder("cd \"${0%/*}\"\n");
    if (exercise.test().mustBeRejected()) {
      script.append("! eval \"$COMPILE\" program.tau 2>errors\n");
    } else {
      script.append("eval \"$COMPILE\" program.tau >Tau.j\n");
      script.append("\"$JAVA\" -cp \"$TOOLS\" Assemble Tau.j\n");
    }
    List<Run> runs = exercise.test().runs();
    for (int n = 0; n < runs.size(); n++) {
      Files.writeString(folder.resolve(n + ".input"), runs.get(n).input());
      Files.writeString(folder.resolve(n + ".output"), runs.get(n).output());
      script.append(
          "\"$JAVA\" -cp \".:$TOOLS\" Driver %s <%d.input 2>errors | diff -b %d.output -\n"
              .formatted(CommandWords.join(runs.get(n).arguments()), n, n));
    }
    Files.writeString(folder.resolve("test.sh"), script);
  }
}
