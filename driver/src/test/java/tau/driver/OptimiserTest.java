package tau.driver;

import static java.util.Objects.requireNonNull;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.grader.suite.TestCase;
import tau.host.FileHost;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.runtime.DeepStack;
import tau.source.Source;

/** What -O rewrites. ProgramsTest and the differential tests check that the results stay right. */
public class OptimiserTest {
  private static final Pattern CLAIM = Pattern.compile("// (rewrite|kept): (.*)");
  private static final int HOTSPOT_BYTES = 8000;

  /** A line marked {@code // rewrite: rule} is changed by that rule, and one marked kept is not. */
  @Test
  public void rewritesTheMarkedLinesAndExplainsThem() {
    int claims = 0;
    for (TestCase test : TestPrograms.all()) {
      Source source = test.source();
      Matcher claim = CLAIM.matcher(source.text());
      String shown = "";
      for (; claim.find(); claims++) {
        if (shown.isEmpty()) {
          shown = Outcome.ofTau("show", "-O", "--explain", "optimised", source.name()).out();
        }
        String step = source.name() + ":" + source.line(claim.start()) + ": " + claim.group(2);
        assertEquals(step, claim.group(1).equals("rewrite"), shown.contains("// " + step + ": "));
      }
    }
    assertTrue(claims > 0);
  }

  @Test
  public void packsAListOnlyIfNoItemIsUsedWhole() {
    String program =
        """
        fun sum([]) = 0
        fun sum((a, b) :: rest) = a + b + sum(rest)
        fun main(n) = { print(sum([(n, 1)])); print(sort([(n, "a")])) }
        """;
    assertEquals(
        List.of("Tau$List$Tuple$Int$Int$Cons"),
        optimise(program).stream()
            .filter(type -> type.methods().stream().anyMatch(each -> each.name().equals("head")))
            .map(ClassDef::name)
            .toList());
  }

  @Test
  public void anInnerLoopsFunctionAddsNoCallToATrace() {
    for (String way : List.of("--on=jvm", "--on=vm", "--on=c")) {
      String file = "driver/src/test/tau/optimiser/inner-loops.tau";
      assumeTrue(!way.endsWith("c") || Tools.isInstalled("cc"));
      String err = Outcome.ofTau("run", "-O", way, file, 1).err();
      assertEquals(
          List.of("  in main (inner-loops.tau:40)"),
          err.lines().filter(line -> line.startsWith("  in ")).toList());
    }
  }

  @Test
  public void explainsNoOtherStage() {
    Outcome outcome = Outcome.ofTau("show", "--explain", "types", "examples/fact.tau");
    assertEquals(2, outcome.status());
    assertTrue(outcome.err(), outcome.err().contains("--explain is for the stage optimised"));
  }

  @Test
  public void stopsInliningBeforeHotSpotWouldGiveUp() {
    StringBuilder program = new StringBuilder("fun twice0(f, x) = f(f(x))\n");
    for (int i = 1; i <= 30; i++) {
      program.append("fun twice" + i + "(f, x) = twice" + (i - 1) + "(fn(y) -> f(f(y)), x)\n");
    }
    program.append("fun main(n) = twice30(fn(x) -> x * x + n, n)");
    for (MethodDef method : optimise(program.toString()).get(0).methods()) {
      assertTrue(method.name(), Capacity.codeBytes(method) < HOTSPOT_BYTES);
    }
  }

  @Test
  public void keepsTheFrameOfADeepRecursionSmall() {
    String program =
        """
        fun mix(a, b) = { val c = a * 31 + b; val d = c * c + a; d - c * d }
        fun main(n, a, b) =
          if n == 0 then 0
          else mix(mix(main(n - 1, b, a), mix(a, n)), fold([a, b], 0, fn(s, x) -> mix(s, x)))
            - length(map(filter([a, n], fn(x) -> x > 2), fn(x) -> x + 1))
        """;
    for (MethodDef method : optimise(program).get(0).methods()) {
      assertTrue(method.name(), method.code().locals().slots() <= 10);
    }
  }

  /** Each use of the constant takes one byte as a variable, and three as a literal. */
  @Test
  public void compilesWhatFitsOnlyAsItWasWritten() {
    String uses = "n := n * k + k - n / k * k;".repeat(4500);
    String program = "fun main() = { val k = 100000; var n = 1; " + uses + " n }";
    List<MethodDef> methods = optimise(program).get(0).methods();
    assertTrue(methods.stream().mapToInt(Capacity::codeBytes).sum() > 50_000);
  }

  private static List<ClassDef> optimise(String program) {
    Settings settings = new Settings(true, "Tau");
    Pipeline pipeline = new Pipeline(Source.of("test.tau", program), FileHost.DEFAULT, settings);
    try {
      return requireNonNull(DeepStack.call(DeepStack.FOR_COMPILER, pipeline::classes));
    } catch (ExecutionException e) {
      throw new AssertionError(e.getCause());
    }
  }
}
