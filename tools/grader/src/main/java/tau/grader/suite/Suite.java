package tau.grader.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import tau.grader.process.Folders;
import tau.runtime.Stop;
import tau.util.Lists;

/**
 * The tests that are scored together: a lab's, or a folder of an instructor's.
 *
 * @param hidden whether students may learn only how many they passed
 */
public record Suite(String name, Path folder, boolean hidden, List<Exercise> exercises) {
  public static Suite ofLab(int lab) throws IOException {
    return ofLab(lab, SuiteLayout.DEFAULT);
  }

  public static Suite ofLab(int lab, SuiteLayout layout) throws IOException {
    Path folder = Labs.folder(lab).resolve("tests");
    String name = String.valueOf(Labs.folder(lab).getFileName());
    return new Suite(name, folder, false, commented(folder, layout));
  }

  /** The last {@code depth} names of the folder's path. A hidden suite's name says that it is. */
  public static String name(Path folder, boolean hidden, int depth) {
    List<String> path = new ArrayList<>();
    folder.toAbsolutePath().normalize().forEach(name -> path.add(name.toString()));
    String name = String.join("-", path.subList(Math.max(0, path.size() - depth), path.size()));
    return hidden && !name.startsWith("hidden") ? "hidden-" + name : name;
  }

  public static Suite read(String name, Path folder, boolean hidden, SuiteLayout layout)
      throws IOException {
    if (!Files.isDirectory(folder)) {
      throw Stop.rejected("there is no folder of tests " + folder);
    }
    List<Exercise> exercises = new ArrayList<>(layout.read(folder));
    if (layout.groups().isEmpty()) {
      warnOfSubfolders(folder);
    }
    if (layout.groups().isEmpty() || exercises.isEmpty()) {
      exercises.addAll(commented(folder, layout));
    }
    if (exercises.isEmpty()) {
      throw Stop.rejected(
          folder
              + " holds no tests\n  hint: a suite is good/NAME.ext and bad/NAME.ext, NAME.tau,"
              + " or what the settings run, fail, accept and reject name");
    }
    return new Suite(name, folder, hidden, List.copyOf(exercises));
  }

  /** The tests that have their expectations in comments. */
  private static List<Exercise> commented(Path folder, SuiteLayout layout) throws IOException {
    List<Exercise> exercises = new ArrayList<>();
    Map<String, Budget> budgets = Budget.tableIn(folder);
    for (Path file : Labs.programsIn(folder)) {
      String name = Exercise.baseName(file);
      Optional<Budget> budget = Optional.ofNullable(budgets.get(name));
      exercises.add(
          new Exercise(name, TestReader.read(file), Optional.empty(), budget, layout.protocol()));
    }
    return List.copyOf(exercises);
  }

  /** A failed test's evidence is a folder with a {@code program.tau}, and is no test. */
  private static void warnOfSubfolders(Path folder) throws IOException {
    for (Path inner : Folders.visibleEntries(folder)) {
      boolean unread =
          Files.isDirectory(inner) && !inner.endsWith("good") && !inner.endsWith("bad");
      if (unread
          && Lists.any(Labs.programsIn(inner), file -> !file.endsWith(Exercise.NEUTRAL_NAME))) {
        System.err.println(
            "warning: the tests in " + inner + " are not run; it takes a --suite of its own");
      }
    }
  }

  public static List<Exercise> testsOf(List<Suite> suites) {
    return Lists.flatMap(suites, Suite::exercises);
  }

  public boolean isEmpty() {
    return exercises.isEmpty();
  }

  public Suite sorted(Comparator<Exercise> order) {
    return new Suite(name, folder, hidden, exercises.stream().sorted(order).toList());
  }

  public Suite only(Predicate<Exercise> wanted) {
    return new Suite(name, folder, hidden, Lists.filter(exercises, wanted));
  }
}
