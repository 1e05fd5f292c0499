package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tau.codegen.Assembly;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.driver.Tools;
import tau.grader.suite.Exercise;
import tau.grader.suite.Suite;
import tau.host.FileHost;
import tau.host.SourceFiles;

/**
 * What the grader itself costs, on a class whose compilers only look up the right answer. Their
 * time is counted as the grader's, and so is that of every core.
 */
final class Grading implements Section {
  private static final int STUDENTS = Integer.getInteger("bench.students", 100);
  private static final int LAB = 5;
  private static final String COMPILE =
      """
      #!/bin/sh
      answer="ANSWERS/$(cksum <"$1")"
      [ ! -f "$answer.j" ] || exec cat "$answer.j"
      read -r line <"$answer.line"
      echo "$1:$line: error" >&2
      exit 1
      """;

  @Override
  public String name() {
    return "grading";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path answers = Files.createDirectory(watch.folder().resolve("answers"));
    int tests = 0;
    for (int lab = 1; lab <= LAB; lab++) {
      for (Exercise exercise : Suite.ofLab(lab).exercises()) {
        prepare(exercise, answers, watch);
        tests += STUDENTS;
      }
    }
    Path submissions = watch.folder().resolve("submissions");
    for (int student = 0; student < STUDENTS; student++) {
      Path project = Files.createDirectories(submissions.resolve("student" + student));
      Files.writeString(project.resolve("Makefile"), "all:\n");
      Files.writeString(project.resolve("compile"), COMPILE.replace("ANSWERS", answers.toString()));
    }
    Path grades = watch.folder().resolve("grades");
    long start = System.nanoTime();
    String said = watch.run(command(TAU, "lab", "grade", "--lab", LAB, "-o", grades, submissions));
    double seconds = (System.nanoTime() - start) / 1e9;
    if (said.lines().filter(line -> line.endsWith(": 50 of 50 points")).count() != STUDENTS) {
      throw new IOException("the right answers did not get full marks:\n" + said);
    }
    double each = seconds * Runtime.getRuntime().availableProcessors() / tests;
    Table table = new Table("Grading " + STUDENTS + " students on " + LAB + " labs", "", "Time");
    table.row("All " + tests + " tests", Table.time(seconds));
    table.row("A test, on one core", String.format(Locale.ROOT, "%.1f ms", 1000 * each));
    if (Tools.isInstalled("jasmin")) {
      table.row("jasmin && java Driver 10", Table.time(byHand(watch)));
    }
  }

  private static void prepare(Exercise exercise, Path answers, Stopwatch watch) throws IOException {
    Path copy = exercise.copyInto(watch.folder());
    String key = watch.run(command("sh", "-c", "cksum <\"$1\"", "sh", copy)).strip();
    if (exercise.test().mustBeRejected()) {
      Files.writeString(
          answers.resolve(key + ".line"), exercise.test().errors().get(0).line() + "\n");
    } else {
      Pipeline pipeline =
          new Pipeline(SourceFiles.read(copy.toString()), FileHost.DEFAULT, Settings.DEFAULT);
      Files.writeString(answers.resolve(key + ".j"), Assembly.of(pipeline.classes()).text());
    }
  }

  private static double byHand(Stopwatch watch) throws IOException {
    Path built = watch.folder().resolve("built");
    watch.run(command(TAU, "build", "-o", built, "examples/fact.tau"));
    String script = "cd \"$1\" && jasmin Tau.j >/dev/null && \"$2\" Driver 10";
    return watch.race(List.of(command("sh", "-c", script, "sh", built, JAVA)))[0];
  }
}
