package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tau.driver.Tools;

/** The interactive tools: the stack VM, the Jasmin checker and the REPL. */
final class Workbench implements Section {
  private static final Path SAMPLES = Path.of("tools/workbench/src/test/resources/faults/fixed");
  private static final int FILES = 100;
  private static final int ENTRIES = 100;

  @Override
  public String name() {
    return "tools";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Table table = new Table("The tools", "Job", "Tau", "Rival", "Speed");
    if (Tools.isInstalled("lua5.4")) {
      String size = Programs.size("fib");
      List<String> vm = command(TAU, "run", "--on", "vm", Programs.FOLDER.resolve("fib.tau"), size);
      List<String> lua = command("lua5.4", Programs.FOLDER.resolve("others/fib.lua"), size);
      compare(table, "fib on the VM, and in Lua", watch.race(List.of(vm, lua)));
    }
    if (Tools.isInstalled("jasmin")) {
      compare(table, "Checking " + FILES + " .j files", checking(watch));
    }
    String fib = "fun fib(n) = if n < 2 then n else fib(n - 1) + fib(n - 2)\nfib(1)\n";
    String entries = "fun g(x) = x * #\nmap(range(0, #), g)\n";
    double idle = repl(watch, fib);
    double entry = (repl(watch, fib + LargeProgram.repeat(entries, ENTRIES / 2)) - idle) / ENTRIES;
    table.row("An entry in the REPL", Table.time(entry), "", "");
    table.row("fib(40) in the REPL", Table.time(repl(watch, fib + "fib(40)\n") - idle), "", "");
  }

  private static void compare(Table table, String job, double[] seconds) {
    table.row(
        job, Table.time(seconds[0]), Table.time(seconds[1]), Table.ratio(seconds[1] / seconds[0]));
  }

  /** One call of {@code tau check}, and {@code jasmin} and then {@code java} on each file. */
  private static double[] checking(Stopwatch watch) throws IOException {
    try (Stream<Path> all = Files.list(SAMPLES)) {
      List<Path> samples = all.filter(file -> file.toString().endsWith(".j")).sorted().toList();
      for (int i = 0; i < FILES; i++) {
        Path sample = samples.get(i % samples.size());
        Path own = Files.createDirectory(watch.folder().resolve("student" + i));
        Files.copy(sample, own.resolve(sample.getFileName()));
      }
    }
    String ours = "exec \"$2\" check \"$1\"/student*/*.j";
    String byHand =
        "for each in \"$1\"/student*; do cd \"$each\"; for j in *.j; do jasmin $j && \"$2\" ${j%.j}; done; done >/dev/null 2>&1; true";
    return new double[] {
      watch.race(List.of(command("sh", "-c", ours, "sh", watch.folder(), TAU)))[0],
      new Stopwatch(watch.folder(), 1)
          .race(List.of(command("sh", "-c", byHand, "sh", watch.folder(), JAVA)))[0]
    };
  }

  private static double repl(Stopwatch watch, String session) throws IOException {
    Path input = Files.writeString(watch.folder().resolve("session"), session);
    return watch
        .race(List.of(command("sh", "-c", "exec \"$1\" repl <\"$2\"", "sh", TAU, input)))[0];
  }
}
