package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tau.driver.Tools;

/** {@code tau assemble} beside the stock assemblers, which check nothing. */
final class Assembling implements Section {
  /** No package has classic Jasmin, so it is timed only if this variable names its jar. */
  private static final String CLASSIC = System.getenv().getOrDefault("CLASSIC_JASMIN", "");

  private static final int FILES = 100;

  @Override
  public String name() {
    return "assemble";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Path build = watch.folder().resolve("build");
    Path program = Files.writeString(watch.folder().resolve("p.tau"), new LargeProgram(1).tau());
    watch.run(command(TAU, "build", "--output", build, program));
    String text = Files.readString(build.resolve("Tau.j"));
    List<Path> files = new ArrayList<>();
    for (int i = 0; i < FILES; i++) {
      files.add(
          Files.writeString(
              build.resolve("C" + i + ".j"), text.replaceAll("\\bTau(?![\\w$])", "C" + i)));
    }
    Table table =
        new Table("Assembling", "Files", "tau assemble", "Sable's Jasmin", "Classic Jasmin");
    for (int count : List.of(1, FILES)) {
      List<List<String>> commands = new ArrayList<>();
      for (List<String> assembler : assemblers()) {
        List<String> words = new ArrayList<>(command("sh", "-c", "exec \"$@\" >/dev/null", "sh"));
        words.addAll(assembler);
        words.addAll(command("-d", watch.folder().resolve("out")));
        words.addAll(command(files.subList(0, count).toArray()));
        commands.add(words);
      }
      double[] seconds = watch.times(2).race(commands);
      table.row(
          count + " of " + text.lines().count() + " lines",
          Table.time(seconds[0]),
          Tools.isInstalled("jasmin") ? Table.time(seconds[1]) : "",
          CLASSIC.isEmpty() ? "" : Table.time(seconds[seconds.length - 1]));
    }
  }

  private static List<List<String>> assemblers() {
    List<List<String>> assemblers = new ArrayList<>(List.of(command(TAU, "assemble")));
    if (Tools.isInstalled("jasmin")) {
      assemblers.add(command("jasmin"));
    }
    if (!CLASSIC.isEmpty()) {
      assemblers.add(command(JAVA, "-jar", CLASSIC));
    }
    return assemblers;
  }
}
