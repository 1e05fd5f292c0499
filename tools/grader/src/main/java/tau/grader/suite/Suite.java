package tau.grader.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tau.grader.process.Folders;
import tau.runtime.Stop;

/**
 * The tests that are scored together: a lab's, or a folder of an instructor's.
 *
 * @param hidden whether students may learn only how many they passed
 */
public record Suite(String name, Path folder, boolean hidden, List<Exercise> exercises) {
  public static Suite ofLab(int lab) throws IOException {
    Path folder = Labs.folder(lab);
    return read(String.valueOf(folder.getFileName()), folder.resolve("tests"), false);
  }

  /** An instructor's suite, named after its folder; the name of a hidden one says that it is. */
  public static Suite in(Path folder, boolean hidden) throws IOException {
    return read(name(folder, hidden), folder, hidden);
  }

  public static String name(Path folder, boolean hidden) {
    String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    return hidden && !name.startsWith("hidden") ? "hidden-" + name : name;
  }

  private static Suite read(String name, Path folder, boolean hidden) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw Stop.rejected("there is no folder of tests " + folder);
    }
    List<Exercise> exercises = new ArrayList<>(GoodAndBad.read(folder));
    Map<String, Budget> budgets = Budget.tableIn(folder);
    for (Path file : Labs.programsIn(folder)) {
      String test = Exercise.baseName(file);
      Optional<Budget> budget = Optional.ofNullable(budgets.get(test));
      exercises.add(new Exercise(test, TestReader.read(file), Optional.empty(), budget));
    }
    warnOfSubfolders(folder);
    if (exercises.isEmpty()) {
      throw Stop.rejected(
          folder
              + " holds no tests\n  hint: a suite is good/NAME.ext and bad/NAME.ext, or NAME.tau");
    }
    return new Suite(name, folder, hidden, List.copyOf(exercises));
  }

  /** A failed test's evidence is a folder with a {@code program.tau}, and is no test. */
  private static void warnOfSubfolders(Path folder) throws IOException {
    for (Path inner : Folders.visibleEntries(folder)) {
      if (Files.isDirectory(inner)
          && !inner.endsWith("good")
          && !inner.endsWith("bad")
          && Labs.programsIn(inner).stream()
              .anyMatch(file -> !file.endsWith(Exercise.NEUTRAL_NAME))) {
        System.err.println(
            "warning: the tests in " + inner + " are not run; it takes a --suite of its own");
      }
    }
  }

  public boolean isEmpty() {
    return exercises.isEmpty();
  }

  public Suite only(Predicate<Exercise> wanted) {
    return new Suite(name, folder, hidden, exercises.stream().filter(wanted).toList());
  }
}
