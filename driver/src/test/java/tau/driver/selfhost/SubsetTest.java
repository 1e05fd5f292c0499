package tau.driver.selfhost;

import static org.junit.Assert.assertEquals;
import static tau.driver.selfhost.SelfHosted.STAGE_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.generator.Behaviour;
import tau.generator.Dialect;
import tau.generator.Extra;
import tau.generator.Generator;
import tau.generator.Sample;

/** The self-hosted compiler takes the subset that its README states, and refuses the rest. */
public class SubsetTest {
  private static final Dialect SUBSET = Dialect.WHOLE.without(Extra.NUM).without(Extra.EXTERN);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void itRefusesWhatIsOutsideAtItsLine() throws IOException {
    assertRefused("Num", "fun main() = 1N");
    assertRefused("Num", "fun main(x: Num) = x");
    assertRefused("Num", "fun main() = toNum(1)");
    assertRefused("`extern`", "extern fun cbrt(Double): Double = \"java.lang.Math.cbrt\"");
    assertRefused(
        "a string of over 20,000 characters", "fun main() = \"" + "a".repeat(20_001) + "\"");
    assertRefused(
        "a function of over 8,000 instructions", "fun main() = {" + "print(1);".repeat(2001) + "}");
    String params = IntStream.range(0, 251).mapToObj(i -> "p" + i).collect(Collectors.joining(","));
    assertRefused(
        "a function of over 250 parameters", "val kept = wide fun wide(" + params + ") = 0");
  }

  /** {@code -Dselfhost.seed} and {@code -Dselfhost.count} make a longer campaign. */
  @Test
  public void randomProgramsInsideItRunAsOnTheInterpreter() throws IOException {
    long first = Long.getLong("selfhost.seed", 0);
    List<String> faults = new ArrayList<>();
    for (long seed = first; seed < first + Long.getLong("selfhost.count", 40); seed++) {
      Sample sample = Generator.generate(seed, SUBSET);
      Behaviour actual =
          run(write("sample.tau", sample.text()), sample.arguments(), sample.input());
      Behaviour expected = sample.expected();
      if (actual.status() != expected.status() || !actual.output().equals(expected.output())) {
        faults.add("\nseed " + seed + " gives " + actual + "\n" + sample.asTest());
      }
    }
    assertEquals(List.of(), faults);
  }

  @Test
  public void importsAreRelativeAndLoadedOnce() throws IOException {
    folder.newFolder("lib");
    write("base.tau", "infixl 1 |> = pipe fun pipe(x, f) = f(x) val one = { print(0); 1 }");
    write("lib/two.tau", "import \"../base.tau\" val two = one + one fun main() = fail(\"no\")");
    Path main =
        write(
            "main.tau",
            "import \"lib/two.tau\" import \"./base.tau\" fun main(words) = (two :: [], words |> reverse)");
    assertEquals(
        new Behaviour("0\n([2], [\"b\", \"a\"])\n", "", 0), run(main, List.of("a", "b"), ""));
  }

  @Test
  public void eachFileHasItsOwnNames() {
    assertEquals(
        new Behaviour(
            "(Box(12), Empty, Box(\"14\"), Empty, Box(true), true, false)\n(12, 7, -1, 0.5, 6, [0, 1])\n",
            "",
            0),
        run(Path.of("driver/src/test/tau/names/each-file-has-its-own.tau"), List.of(), ""));
  }

  @Test
  public void itHasTheWholePreludeAndItsTotalOrder() throws IOException {
    Path file =
        write(
            "order.tau",
            "fun main() = (sort([[0.0 / 0.0], [2.0], [1.0]]), map(split(trim(readAll()), \",\"), parseDouble))");
    assertEquals(
        new Behaviour("([[1.0], [2.0], [NaN]], [Some(1.5), None])\n", "", 0),
        run(file, List.of(), " 1.5,x\n"));
  }

  @Test
  public void anErrorInAnImportNamesThatFile() throws IOException {
    Path other = write("other.tau", "\nimport \"main.tau\"");
    assertEquals(
        new Behaviour("", other + ":2: error: this import makes a cycle\n", 1),
        SelfHosted.compile(STAGE_1, write("main.tau", "import \"other.tau\"")));
  }

  @Test
  public void tailCallsTakeNoStackAndOtherRecursionGoesDeep() throws IOException {
    Path file =
        write(
            "deep.tau",
            """
            fun depth(n) = if n == 0 then 0 else 1 + depth(n - 1)
            fun main() = {
              fun ends(n) = n == 0 || 1 < 2 && ends(n - 1);
              (ends(30_000_000), depth(1_000_000), range(0, 300_000) < range(0, 300_001))
            }
            """);
    assertEquals(new Behaviour("(true, 1000000, true)\n", "", 0), run(file, List.of(), ""));
  }

  @Test
  public void aLoopsConditionIsPartOfIt() throws IOException {
    Path file =
        write(
            "loop.tau",
            "fun main() = { var i = 0; while 1 + (if i == 3 then break else i) do i := i + 1; i }");
    assertEquals(new Behaviour("3\n", "", 0), run(file, List.of(), ""));
  }

  @Test
  public void anExpectedTypeReachesAnFnInsideATuple() throws IOException {
    Path file =
        write(
            "hint.tau",
            "fun main() = let (n, g): (Int, (Int) -> Double) = (3, fn(x) -> x * 0.5) in g(n)");
    assertEquals(new Behaviour("1.5\n", "", 0), run(file, List.of(), ""));
  }

  private void assertRefused(String feature, String secondLine) throws IOException {
    Path file = write("outside.tau", "// The first line.\n" + secondLine);
    String message = file + ":2: error: " + feature + " is outside this compiler's subset of Tau\n";
    assertEquals(new Behaviour("", message, 1), SelfHosted.compile(STAGE_1, file));
  }

  private static Behaviour run(Path file, List<String> arguments, String input) {
    Behaviour compiled = SelfHosted.compile(STAGE_1, file);
    return compiled.status() == 0
        ? SelfHosted.run(SelfHosted.load(compiled.output()), arguments, input)
        : compiled;
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }
}
