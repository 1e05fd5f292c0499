package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.grader.suite.TestCase;
import tau.source.Source;

/**
 * What -O says that it rewrites. ProgramsTest and the differential tests check that the results
 * stay right.
 */
public class OptimiserTest {
  private static final Pattern CLAIM = Pattern.compile("// (rewrite|kept): (.*)");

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
}
