package tau.driver.bench;

import static tau.driver.bench.Stopwatch.JAVA;
import static tau.driver.bench.Stopwatch.JAVAC;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code tau build} of two 10,000-line programs, against javac on their twins. */
final class CompileTime implements Section {
  private static final int LOOPS = 1250;

  private static final String TAU_LOOP =
      """
      fun g#(n: Int): Int = {
        var s = #;
        var i = 0;
        while i < n do {
          if i % 3 == 0 then s := s + i * # else s := s - 7;
          i := i + 1 };
        s + g@(s % 5)
      }
      """;

  private static final String JAVA_START =
      """
      public class Large {
        public static void main(String[] args) {
          System.out.println(g%d(Integer.parseInt(args[0])));
        }
        static int g0(int n) { return n; }
      """
          .formatted(LOOPS);

  private static final String JAVA_LOOP =
      """
        static int g#(int n) {
          int s = #;
          int i = 0;
          while (i < n) {
            if (i % 3 == 0) s = s + i * #; else s = s - 7;
            i = i + 1; }
          return s + g@(s % 5);
        }
      """;

  @Override
  public String name() {
    return "compile";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    LargeProgram mixed = LargeProgram.ofLines(10_000);
    race("mixed code", mixed.tau(), mixed.java(), watch);
    race(
        "1,250 functions with loops",
        "fun g0(n) = n\n"
            + LargeProgram.repeat(TAU_LOOP, LOOPS)
            + "fun main(n) = g"
            + LOOPS
            + "(n)\n",
        JAVA_START + LargeProgram.repeat(JAVA_LOOP, LOOPS) + "}\n",
        watch);
  }

  private static void race(String title, String tauText, String javaText, Stopwatch watch)
      throws IOException {
    Path tau = Files.writeString(watch.folder().resolve("large.tau"), tauText);
    Path java = Files.writeString(watch.folder().resolve("Large.java"), javaText);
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
    Table table = new Table("Compiling 10,000 lines: " + title, "Command", "Time", "Speed");
    List<String> names = List.of("javac", "tau build", "tau build -O");
    for (int i = 0; i < names.size(); i++) {
      table.row(names.get(i), Table.time(seconds[i]), Table.ratio(seconds[0] / seconds[i]));
    }
  }
}
