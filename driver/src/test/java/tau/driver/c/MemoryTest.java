package tau.driver.c;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;

/** The heap and the stack of a program that the C compiler has optimised. */
public class MemoryTest {
  private static final String PROGRAM =
      """
      fun forever(n) = 1 + forever(n + 1)
      fun copy(xs, a, b) = match xs with [] -> [] | x :: rest -> x :: copy(rest, b, a) end
      fun hoard(xs) = hoard(1 :: xs)
      fun main(task: String, n: Int) = match task with
        | "churn" -> { var total = 0; each(range(0, n), fn(_) -> total := total + length(range(0, 1000))); total }
        | "arrays" -> fold(range(0, n), 0, fn(total, i) -> total + array(1500000, i)[0])
        | "deep" -> length(copy(map(range(0, n), show), "a", "b"))
        | "hoard" -> hoard([])
        | _ -> forever(n)
      end
      """;

  @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

  private static Executable program;

  @BeforeClass
  public static void build() throws IOException {
    CheckedC.PLAIN.assumeAvailable();
    Path folder = FOLDER.getRoot().toPath();
    Path source = Files.writeString(folder.resolve("test.tau"), PROGRAM);
    program = Executable.of(Outcome.ofTau("show", "c", source).out(), CheckedC.PLAIN, folder);
  }

  @Test
  public void aSmallHeapHoldsAnyAmountOfGarbage() throws IOException {
    assertEquals(
        Outcome.printing("10000000\n"), program.with("TAU_HEAP_MB", "1").run("churn", "10000"));
  }

  @Test
  public void garbageMakesWayForALargeArray() throws IOException {
    assertEquals(Outcome.printing("6\n"), program.with("TAU_HEAP_MB", "8").run("arrays", "4"));
  }

  @Test
  public void aFullHeapIsReportedAtItsLine() throws IOException {
    assertEquals(
        new Outcome(
            3,
            "",
            "test.tau:3: error: out of memory\n  in hoard (test.tau:3)\n  in main (test.tau:8)\n"),
        program.with("TAU_HEAP_MB", "4").run("hoard", "0"));
  }

  @Test
  public void stressCollectsAtEveryAllocation() throws IOException {
    Executable logged =
        new Executable(program.file(), Map.of("TAU_GC_STRESS", "1", "TAU_GC_LOG", "1"));
    long once = logged.run("churn", "1").err().lines().count();
    long twice = logged.run("churn", "2").err().lines().count();
    assertEquals("the cells of one more round, and its number in the range", 1001, twice - once);
  }

  @Test
  public void recursionGoesAMillionDeepAndItsFramesAreRoots() throws IOException {
    assertEquals(Outcome.printing("1000000\n"), program.run("deep", "1000000"));
  }

  @Test
  public void endlessRecursionIsReportedThoughCcMakesALoopOfIt() throws IOException {
    Outcome outcome = program.run("forever", "0");
    assertEquals(3, outcome.status());
    assertTrue(outcome.err(), outcome.err().startsWith("test.tau:1: error: out of stack"));
  }
}
