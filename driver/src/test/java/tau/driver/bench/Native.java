package tau.driver.bench;

import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.driver.Tools;

/** The C back end: against C written by hand, and against the JVM where a program allocates. */
final class Native implements Section {
  private static final List<String> WITH_TWINS = List.of("fib", "tak", "sieve", "mandelbrot");
  private static final List<String> ALLOCATING =
      List.of("counts", "interpreter", "pipeline", "queens", "trees", "words");

  @Override
  public String name() {
    return "c";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    if (!Tools.isInstalled("cc")) {
      Table.line("%nThe C back end: skipped, since cc is not installed");
      return;
    }
    Table byHand = table("Through C, against C by hand", "By hand", "By hand");
    for (String name : WITH_TWINS) {
      List<String> twin = compiled(name, Programs.FOLDER.resolve("others/" + name + ".c"), watch);
      race(byHand, name, twin, twin, watch);
    }
    Table onJvm = table("Through C, against the JVM", "JVM", "JVM -O");
    for (String name : ALLOCATING) {
      race(onJvm, name, Programs.built(name, watch), Programs.built(name, watch, "-O"), watch);
    }
  }

  private static Table table(String title, String rival, String optimisedRival) {
    return new Table(title, "Program", rival, "Tau", "Time", optimisedRival, "Tau -O", "Time");
  }

  private static void race(
      Table table, String name, List<String> rival, List<String> optimisedRival, Stopwatch watch)
      throws IOException {
    double[] seconds =
        watch.race(List.of(rival, built(name, watch), optimisedRival, built(name, watch, "-O")));
    table.row(
        name + " " + Programs.size(name),
        Table.time(seconds[0]),
        Table.time(seconds[1]),
        Table.ratio(seconds[1] / seconds[0]),
        Table.time(seconds[2]),
        Table.time(seconds[3]),
        Table.ratio(seconds[3] / seconds[2]));
  }

  private static List<String> built(String name, Stopwatch watch, String... options)
      throws IOException {
    Path out = watch.folder().resolve(name + "-c" + String.join("", options));
    List<String> build = new ArrayList<>(command(TAU, "build", "--target", "c", "-o", out));
    build.addAll(List.of(options));
    build.add(Programs.FOLDER.resolve(name + ".tau").toString());
    watch.run(build);
    return compiled(name, out.resolve("Tau.c"), watch);
  }

  /** Compiles a C file, and gives the command that runs it at the benchmark's size. */
  private static List<String> compiled(String name, Path source, Stopwatch watch)
      throws IOException {
    Path executable = Files.createTempDirectory(watch.folder(), name).resolve(name);
    watch.run(command("cc", "-O2", source, "-o", executable, "-lm"));
    return command(executable, Programs.size(name));
  }
}
