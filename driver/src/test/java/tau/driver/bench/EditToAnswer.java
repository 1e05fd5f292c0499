package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.driver.Tools;

/** From source to answer, against only assembling and running with the usual tools. */
final class EditToAnswer implements Section {
  @Override
  public String name() {
    return "answer";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    if (!Tools.isInstalled("jasmin")) {
      Table.line("%nEdit to answer: skipped, since jasmin is not installed");
      return;
    }
    Path built = watch.folder().resolve("built");
    watch.run(command(TAU, "build", "-o", built, "examples/fact.tau"));
    String byHand = "cd \"$1\" && jasmin Tau.j >/dev/null && \"$2\" Driver 10";
    Map<String, List<String>> ways = new LinkedHashMap<>();
    ways.put("jasmin && java Driver 10", command("sh", "-c", byHand, "sh", built, JAVA));
    ways.put("tau run fact.tau 10", command(TAU, "run", "examples/fact.tau", 10));
    ways.put("tau run -O fact.tau 10", command(TAU, "run", "-O", "examples/fact.tau", 10));
    ways.put("make run", command("make", "run", "PROG=fact.tau", "ARG=10"));
    double[] seconds = watch.times(3).race(List.copyOf(ways.values()));
    Table table = new Table("Edit to answer", "Command", "Time", "Speed");
    int next = 0;
    for (String way : ways.keySet()) {
      table.row(way, Table.time(seconds[next]), Table.ratio(seconds[0] / seconds[next++]));
    }
  }
}
