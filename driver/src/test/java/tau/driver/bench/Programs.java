package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.JAVAC;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Each program of {@code examples/benchmarks}, plain and with -O, against its Java twin. */
final class Programs implements Section {
  static final Path FOLDER = Path.of("examples/benchmarks");

  private static final String SIZE = "// bench: ";

  /** No ratio counts for more in the mean, so that no outlier carries it. */
  private static final double CAP = 4;

  @Override
  public String name() {
    return "programs";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Table table = new Table("Against Java", "Program", "Java", "Tau", "Speed", "Tau -O", "Speed");
    List<Double> plain = new ArrayList<>();
    List<Double> optimised = new ArrayList<>();
    for (String name : names()) {
      double[] seconds =
          watch.race(List.of(twin(name, watch), built(name, watch), built(name, watch, "-O")));
      plain.add(seconds[0] / seconds[1]);
      optimised.add(seconds[0] / seconds[2]);
      table.row(
          name + " " + size(name),
          Table.time(seconds[0]),
          Table.time(seconds[1]),
          Table.ratio(seconds[0] / seconds[1]),
          Table.time(seconds[2]),
          Table.ratio(seconds[0] / seconds[2]));
    }
    table.row("geometric mean", "", "", mean(plain), "", mean(optimised));
  }

  /** Those that {@code PROGRAMS=} names, or else all. */
  private static List<String> names() throws IOException {
    String chosen = System.getProperty("bench.programs", "").strip();
    if (!chosen.isEmpty()) {
      return List.of(chosen.split(" +"));
    }
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(file -> file.endsWith(".tau"))
          .map(file -> file.replace(".tau", ""))
          .sorted()
          .toList();
    }
  }

  /** The argument on the program's {@code // bench:} line. */
  static String size(String name) throws IOException {
    return Files.readAllLines(FOLDER.resolve(name + ".tau")).stream()
        .filter(line -> line.startsWith(SIZE))
        .findFirst()
        .orElseThrow()
        .substring(SIZE.length());
  }

  /** Builds a program, and gives the command that runs it. */
  static List<String> built(String name, Stopwatch watch, String... options) throws IOException {
    Path out = watch.folder().resolve(name + String.join("", options));
    List<String> build = new ArrayList<>(command(TAU, "build", "-o", out));
    build.addAll(List.of(options));
    build.add(FOLDER.resolve(name + ".tau").toString());
    watch.run(build);
    return command(JAVA, "-cp", out, "Driver", size(name));
  }

  /** Compiles a program's twin, and gives the command that runs it. */
  static List<String> twin(String name, Stopwatch watch) throws IOException {
    String twin = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    Path out = watch.folder().resolve(name + "-java");
    watch.run(command(JAVAC, "-d", out, FOLDER.resolve(twin + ".java")));
    return command(JAVA, "-cp", out, twin, size(name));
  }

  private static String mean(List<Double> ratios) {
    double logs = ratios.stream().mapToDouble(ratio -> Math.log(Math.min(ratio, CAP))).sum();
    return Table.ratio(Math.exp(logs / ratios.size()));
  }
}
