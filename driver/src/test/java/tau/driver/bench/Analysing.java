package tau.driver.bench;

import java.util.Arrays;
import tau.checker.Analysis;
import tau.host.FileHost;
import tau.host.SourceFiles;
import tau.source.Source;

/** {@link Analysis#of} in a running JVM, as an editor or the explorer calls it after each edit. */
final class Analysing implements Section {
  private static final int WARM_UP = 50;

  @Override
  public String name() {
    return "analysis";
  }

  @Override
  public void run(Stopwatch watch) {
    String text = LargeProgram.ofLines(1_000).tau();
    Table table = new Table("Analysing in a running JVM", "Program", "Lines", "First", "Median");
    measure(table, "Generated", Source.of("large.tau", text));
    measure(table, "With 40 syntax errors", Source.of("large.tau", text.replace("i + 1", "i +")));
    measure(
        table,
        "With 40 unknown names",
        Source.of("large.tau", text.replace("(side) ->", "(edge) ->")));
    measure(table, "The self-hosted compiler", SourceFiles.read("examples/selfhost/main.tau"));
  }

  private static void measure(Table table, String title, Source source) {
    double[] seconds = new double[2 * WARM_UP];
    int lines = 0;
    for (int i = 0; i < seconds.length; i++) {
      long start = System.nanoTime();
      Analysis analysis = Analysis.of(source, FileHost.DEFAULT);
      seconds[i] = (System.nanoTime() - start) / 1e9;
      lines =
          analysis.recovered().files().stream().mapToInt(file -> file.source().lineCount()).sum();
    }
    Arrays.sort(seconds, WARM_UP, seconds.length);
    table.row(
        title, "" + lines, Table.time(seconds[0]), Table.time(seconds[WARM_UP + WARM_UP / 2]));
  }
}
