package tau.driver;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.driver.Outcome.printing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Large programs run, and those past a limit are refused at their line. */
public class LargeProgramsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining());
  }

  private Outcome run(String program, int argument) throws IOException {
    Path file = Files.writeString(folder.getRoot().toPath().resolve("big.tau"), program);
    return Outcome.ofTau("run", file, argument);
  }

  private void assertRefused(String words, String program) throws IOException {
    Outcome outcome = run(program, 1);
    String first = outcome.err().lines().findFirst().orElse("");
    assertEquals(first, 1, outcome.status());
    assertTrue(first, first.matches(".*big.tau:\\d+:\\d+: error: .*" + words + ".*"));
  }

  @Test
  public void nestedLetsNeedWideSlots() throws IOException {
    String lets = repeat(300, i -> "let x = x + 1 in\n");
    assertEquals(printing("301\n"), run("fun f(x) = " + lets + "x", 1));
  }

  @Test
  public void aBranchOver32KilobytesGoesWhereItShould() throws IOException {
    String body = repeat(6000, i -> "s := s * 1 + 1;\n");
    String program =
        "fun f(n) = { var s = 0; var i = 0; while i < n do { " + body + "i := i + 1 }; s }";
    assertEquals(printing("18000\n"), run(program, 3));
  }

  @Test
  public void manyClauses() throws IOException {
    String clauses = repeat(5000, i -> "fun f(" + i + ") = " + (i + 1) + "\n");
    assertEquals(printing("5000\n"), run("fun f(n) = 0\n" + clauses, 4999));
  }

  @Test
  public void manyElseIfs() throws IOException {
    String tests = repeat(5000, i -> "if n == " + i + " then " + (i + 1) + " else\n");
    assertEquals(printing("5000\n"), run("fun f(n) =\n" + tests + "0", 4999));
  }

  @Test
  public void aListTooLongForOneMethodFailsAtItsOwnLine() throws IOException {
    String items = repeat(20_000, i -> i + " / n,\n");
    String program = "fun f(n) = fold([\n" + items + "7 / (n - 2)], 0, fn(a, b) -> a + b)";
    assertEquals(printing("199989993\n"), run(program, 1));
    assertEquals(
        List.of("  in f (big.tau:20002)"),
        run(program, 2).err().lines().filter(line -> line.startsWith("  in ")).toList());
  }

  @Test
  public void optimisingDoesNotPushAMethodOverTheLimit() throws IOException {
    String sums = "s := s + n;\n".repeat(11_000);
    Path file = folder.getRoot().toPath().resolve("big.tau");
    Files.writeString(file, "fun f(n: Int) = { var s = 0.5;\n" + sums + "s }");
    assertEquals(printing("11000.5\n"), Outcome.ofTau("run", "-O", file, 1));
  }

  @Test
  public void moreFunctionsAndLinesThanOneClassHolds() throws IOException {
    String functions =
        repeat(20_000, i -> "fun g" + i + "(n) =\n\n\n  g" + (i + 1) + "(n) + one\n");
    String program = "val one = 1\nfun f(n) = g0(n)\n" + functions + "fun g20000(n) = 1 / n";
    Outcome outcome = run(program, 0);
    assertTrue(outcome.err(), outcome.err().contains("big.tau:80003: error: division by zero"));
    assertTrue(outcome.err(), outcome.err().contains("in g19999 (big.tau:80002)"));
  }

  @Test
  public void aStringOfAMegabyte() throws IOException {
    assertEquals(
        printing("1000001\n"), run("fun f(n) = n + length(\"" + "é".repeat(1_000_000) + "\")", 1));
  }

  @Test
  public void whatIsPastALimitIsRefused() throws IOException {
    assertRefused("", "fun f(x) = x" + " + 1".repeat(100_000));
    assertRefused("50,000 others", "fun f(x) = [x" + ", 1000".repeat(50_000) + "]");
    assertRefused("2,000,000 tokens", "fun f(x) = " + "(".repeat(2_000_000));
    assertRefused(
        "bytes of code", "fun f(x) = { var s = x; " + "s := s * s; ".repeat(20_000) + "s }");
    assertRefused(
        "parameter slots", "fun f(x) = x fun g(a" + repeat(300, i -> ", a" + i) + ") = 1");
    assertRefused("parts", "fun f(x) =\n" + "let x = (x, x) in\n".repeat(30) + "1");
    String doubling = repeat(30, i -> "fun d" + (i + 1) + "(x) = d" + i + "((x, x))\n");
    assertRefused("parts", "fun d0(x) = 1\n" + doubling + "fun f(x) = d30(x)");
    String forking =
        repeat(30, i -> "fun d" + (i + 1) + "(x) = d" + i + "([x]) + d" + i + "(Some(x))\n");
    assertRefused("copies", "fun d0(x) = 1\n" + forking + "fun f(x) = d30(x)");
    assertRefused("255 deep", "fun f(x) =\n" + "let x = array(1, x) in\n".repeat(256) + "1");
  }
}
