package tau.driver.bench;

import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import tau.grader.process.Folders;

/** Grades a class, confined, on labs 1 to 8. Each student has handed in the model solution. */
final class Grading implements Section {
  private static final int STUDENTS = Integer.getInteger("bench.students", 100);
  private static final int LAB = 8;

  @Override
  public String name() {
    return "grading";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path solution = StudentLoop.project(watch, LAB);
    Folders.delete(solution.resolve("build"));
    Table table = new Table("tau lab grade, labs 1 to " + LAB, "", "Students", "Time", "A student");
    grade(watch, table, "Warm", STUDENTS, solution, "./compile");
    int few = Runtime.getRuntime().availableProcessors();
    grade(watch, table, "A process a test", few, solution, StudentLoop.AS_PROCESS + " ./compile");
  }

  private static void grade(
      Stopwatch watch, Table table, String name, int students, Path project, String compiler)
      throws IOException {
    Path folder = Files.createTempDirectory(watch.folder(), "class");
    for (int student = 1; student <= students; student++) {
      Folders.copy(project, folder.resolve("submissions/student-" + student));
    }
    Path grades = folder.resolve("grades");
    long start = System.nanoTime();
    String said =
        watch.run(
            command(
                TAU,
                "lab",
                "grade",
                "--lab",
                LAB,
                "--compiler",
                compiler,
                "-o",
                grades,
                folder.resolve("submissions")));
    double seconds = (System.nanoTime() - start) / 1e9;
    if (said.lines().filter(line -> line.endsWith(": 10 of 10 points")).count() != students) {
      throw new IOException("the model solution did not get full marks:\n" + said);
    }
    table.row(name, Integer.toString(students), seconds(seconds), seconds(seconds / students));
  }

  private static String seconds(double seconds) {
    return String.format(Locale.ROOT, "%.1f s", seconds);
  }
}
