package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tau.grader.suite.CommandWords;

/** What a student waits for: {@code lab test}, {@code lab fuzz} and {@code --watch}. */
final class StudentLoop implements Section {
  /** A script that does more than start Java, so that each test is a process. */
  static final String AS_PROCESS = "sh -c '\"$0\" \"$@\"'";

  private static final int PROGRAMS = 500;
  private static final int EDITS = 5;

  @Override
  public String name() {
    return "loop";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path starter = project(watch, 2);
    Path solution = project(watch, 8);
    Path jar = watch.folder().resolve("selfhost/Tau.jar");
    watch.run(command(TAU, "build", "--jar", "-o", jar.getParent(), "examples/selfhost/main.tau"));
    Path library = Path.of("examples/selfhost/library/prelude.tau").toAbsolutePath();

    Table table =
        new Table(
            "tau lab test",
            "Compiler",
            "Classic script",
            "A process a test",
            "Warm",
            "Against script");
    test(watch, table, "Starter, labs 1-2", 2, command(starter.resolve("compile")), starter);
    test(watch, table, "Solution, labs 1-8", 8, command(solution.resolve("compile")), starter);
    test(
        watch, table, "Self-hosted jar, labs 1-8", 8, command(JAVA, "-jar", jar, library), starter);

    table = new Table("tau lab fuzz --lab 7, a program", "Compiler", "A process a test", "Warm");
    table.row(
        "Solution",
        Table.time(fuzz(watch, solution, AS_PROCESS + " ./compile")),
        Table.time(fuzz(watch, solution, "./compile")));
    watchEdits(solution);
  }

  /** A built copy of the model solution of a lab. */
  static Path project(Stopwatch watch, int lab) throws IOException {
    Path project = watch.folder().resolve("after-" + lab).toAbsolutePath();
    watch.run(command(TAU, "lab", "new", "--after", lab, project));
    watch.run(command("make", "-C", project));
    return project;
  }

  /** Each takes many seconds, and so is run once. */
  static double seconds(Stopwatch watch, List<String> command) throws IOException {
    long start = System.nanoTime();
    watch.run(command);
    return (System.nanoTime() - start) / 1e9;
  }

  private static void test(
      Stopwatch watch, Table table, String name, int labs, List<String> words, Path starter)
      throws IOException {
    String compiler = CommandWords.join(words);
    Path tests = Files.createTempDirectory(watch.folder(), "classic");
    double script = seconds(watch, ClassicScript.prepare(tests, labs, compiler, starter));
    List<String> times = new ArrayList<>(List.of(name, Table.time(script)));
    double last = 0;
    for (String each : List.of(AS_PROCESS + " " + compiler, compiler)) {
      last =
          seconds(
              watch, command(TAU, "lab", "test", "-C", starter, "--lab", labs, "--compiler", each));
      times.add(Table.time(last));
    }
    times.add(Table.ratio(script / last));
    table.row(times.toArray(String[]::new));
  }

  private static double fuzz(Stopwatch watch, Path project, String compiler) throws IOException {
    List<String> words = new ArrayList<>(command(TAU, "lab", "fuzz", "-C", project, "--lab", 7));
    words.addAll(command("--seed", 1, "--count", PROGRAMS, "--compiler", compiler));
    return seconds(watch, words) / PROGRAMS;
  }

  /** Breaks the test for zero, saves once more, and mends it, some times over. */
  private static void watchEdits(Path project) throws IOException {
    Path file = project.resolve("src/Primitives.java");
    String right = Files.readString(file);
    String wrong = right.replace("\"ifeq ", "\"ifle ");
    List<String> texts = List.of(wrong, wrong + "\n", right);
    double[][] seconds = new double[texts.size()][EDITS];
    List<String> words = command(TAU, "lab", "test", "-C", project, "--lab", 2, "--watch");
    Process tau = new ProcessBuilder(words).redirectErrorStream(true).start();
    try (BufferedReader lines = tau.inputReader()) {
      for (int edit = 0; edit < EDITS * texts.size(); edit++) {
        await(lines, line -> line.startsWith("watching"));
        long start = System.nanoTime();
        Files.writeString(file, texts.get(edit % texts.size()));
        await(lines, line -> line.matches("(ok|FAIL) .*|.* passed"));
        seconds[edit % texts.size()][edit / texts.size()] = (System.nanoTime() - start) / 1e9;
      }
    } finally {
      tau.destroy();
      tau.onExit().join();
    }
    Table table = new Table("tau lab test --watch", "From saving a Java file to", "Median");
    table.row("The first suite's summary", Table.time(Stopwatch.median(seconds[0])));
    table.row("A test that still fails", Table.time(Stopwatch.median(seconds[1])));
    table.row("A test that passes now", Table.time(Stopwatch.median(seconds[2])));
  }

  private static void await(BufferedReader lines, Predicate<String> wanted) throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (wanted.test(line)) {
        return;
      }
    }
    throw new IOException("--watch has ended");
  }
}
