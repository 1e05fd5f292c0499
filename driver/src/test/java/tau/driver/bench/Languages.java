package tau.driver.bench;

import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tau.driver.Tools;

/** The fib benchmark in whichever other languages are installed. With -O, Tau makes fewer calls. */
final class Languages implements Section {
  private static final Path OTHERS = Programs.FOLDER.resolve("others");

  /** Each interpreter's command, and its program. */
  private static final String[][] INTERPRETERS = {
    {"luajit", "fib.lua"},
    {"lua5.4", "fib.lua"},
    {"ruby", "fib.rb"},
    {"mruby", "fib.rb"},
    {"python3", "fib.py"}
  };

  @Override
  public String name() {
    return "fib";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    String size = Programs.size("fib");
    Map<String, List<String>> ways = new LinkedHashMap<>();
    ways.put("Tau -O", Programs.built("fib", watch, "-O"));
    ways.put("Tau", Programs.built("fib", watch));
    ways.put("Java", Programs.twin("fib", watch));
    if (Tools.isInstalled("gcc")) {
      Path binary = watch.folder().resolve("fib-c");
      watch.run(command("gcc", "-O2", "-o", binary, OTHERS.resolve("fib.c")));
      ways.put("gcc -O2", command(binary, size));
    }
    for (String[] interpreter : INTERPRETERS) {
      if (Tools.isInstalled(interpreter[0])) {
        ways.put(interpreter[0], command(interpreter[0], OTHERS.resolve(interpreter[1]), size));
      }
    }
    double[] seconds = watch.race(List.copyOf(ways.values()));
    Table table =
        new Table("fib(0) to fib(" + size + ")", "Language", "Time", "Tau's lead", "Tau -O's lead");
    int next = 0;
    for (String way : ways.keySet()) {
      double own = seconds[next++];
      table.row(way, Table.time(own), Table.ratio(own / seconds[1]), Table.ratio(own / seconds[0]));
    }
  }
}
