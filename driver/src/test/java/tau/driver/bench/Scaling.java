package tau.driver.bench;

import static tau.driver.bench.LargeProgram.repeat;
import static tau.driver.bench.Stopwatch.TAU;
import static tau.driver.bench.Stopwatch.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** How the time of {@code tau build} grows when a program grows tenfold in one direction. */
final class Scaling implements Section {
  /** Each program has about 10,000 lines at scale 1. */
  private record Direction(String name, IntFunction<String> program) {}

  private static final List<Direction> DIRECTIONS =
      List.of(
          new Direction("more functions", scale -> LargeProgram.ofLines(10_000 * scale).tau()),
          new Direction("longer functions", scale -> functions(longBody(200 * scale))),
          new Direction("deeper nesting", scale -> functions(deepBody(100 * scale))),
          new Direction("more cases", scale -> functions(manyCases(200 * scale))));

  @Override
  public String name() {
    return "scaling";
  }

  @Override
  public void run(Stopwatch watch) throws IOException {
    Table table =
        new Table(
            "Ten times the size", "Direction", "1x", "10x", "Growth", "-O 1x", "-O 10x", "Growth");
    for (Direction direction : DIRECTIONS) {
      Path small =
          Files.writeString(watch.folder().resolve("small.tau"), direction.program.apply(1));
      Path large =
          Files.writeString(watch.folder().resolve("large.tau"), direction.program.apply(10));
      Path out = watch.folder().resolve("out");
      double[] seconds =
          watch.race(
              List.of(
                  command(TAU, "build", "-o", out, small),
                  command(TAU, "build", "-o", out, large),
                  command(TAU, "build", "-O", "-o", out, small),
                  command(TAU, "build", "-O", "-o", out, large)));
      table.row(
          direction.name,
          Table.time(seconds[0]),
          Table.time(seconds[1]),
          Table.ratio(seconds[1] / seconds[0]),
          Table.time(seconds[2]),
          Table.time(seconds[3]),
          Table.ratio(seconds[3] / seconds[2]));
    }
  }

  private static String functions(String body) {
    return repeat("fun f#(x0) = " + body + "\n", 50);
  }

  private static String longBody(int lines) {
    return "{\n" + repeat("  val x# = x@ * 3 + x0 % #;\n", lines) + "  x" + lines + "\n}";
  }

  private static String deepBody(int depth) {
    return repeat("if x@ > # then {\n  val x# = x@ - x0 / #;\n", depth)
        + ("x" + depth)
        + " } else x0".repeat(depth);
  }

  private static String manyCases(int cases) {
    return "match x0 with\n" + repeat("  | # -> x0 * @\n", cases) + "  | _ -> 0\nend";
  }
}
