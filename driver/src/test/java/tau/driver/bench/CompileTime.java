package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.JAVAC;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code tau build} of a 10,000-line program, against javac on its twin. */
final class CompileTime implements Section {
  @Override
  public String name() {
    return "compile";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    LargeProgram program = LargeProgram.ofLines(10_000);
    Path tau = Files.writeString(watch.folder().resolve("large.tau"), program.tau());
    Path java = Files.writeString(watch.folder().resolve("Large.java"), program.java());
    Path twin = watch.folder().resolve("twin");
    Path plain = watch.folder().resolve("plain");
    Path optimised = watch.folder().resolve("optimised");
    double[] seconds =
        watch.race(
            List.of(
                command(JAVAC, "-d", twin, java),
                command(TAU, "build", "-o", plain, tau),
                command(TAU, "build", "-O", "-o", optimised, tau)));
    new Stopwatch(watch.folder(), 1)
        .race(
            List.of(
                command(JAVA, "-cp", twin, "Large", 7),
                command(JAVA, "-cp", plain, "Driver", 7),
                command(JAVA, "-cp", optimised, "Driver", 7)));
    Table table = new Table("Compiling 10,000 lines", "Command", "Time", "Speed");
    List<String> names = List.of("javac", "tau build", "tau build -O");
    for (int i = 0; i < names.size(); i++) {
      table.row(names.get(i), Table.time(seconds[i]), Table.ratio(seconds[0] / seconds[i]));
    }
  }
}
