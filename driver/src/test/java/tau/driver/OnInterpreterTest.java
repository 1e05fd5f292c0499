package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;

import java.util.List;
import org.junit.Test;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.host.FileHost;
import tau.interpreter.Interpreter;
import tau.interpreter.OutOfSteps;
import tau.run.OnInterpreter;
import tau.runtime.Crash;
import tau.source.Source;

/** What the interpreter promises beyond the test programs that every back end runs. */
public class OnInterpreterTest {
  private static final String[] NO_WORDS = {};

  private static Pipeline compile(String text) {
    return new Pipeline(Source.of("test.tau", text), FileHost.DEFAULT, Settings.DEFAULT);
  }

  private static List<String> trace(String text) {
    return assertThrows(
            Crash.class,
            () -> new OnInterpreter(FileHost.DEFAULT.classPath()).run(compile(text), NO_WORDS))
        .trace();
  }

  @Test
  public void aSelfCallInEveryTailPositionLeavesNoFrame() {
    for (String step :
        List.of(
            "go(n - 1)",
            "match n with m -> go(m - 1) end",
            "{ (); let m = n - 1 in go(m) }",
            "n > 0 && go(n - 1)",
            "n < 0 || go(n - 1)",
            "1 < (return go(n - 1))",
            "{ while true do return go(n - 1); true }")) {
      String text =
          "fun go(n) = if n == 0 then fail(\"end\") else " + step + "\nfun main() = go(3)";
      assertEquals(step, List.of("  in go (test.tau:1)", "  in main (test.tau:2)"), trace(text));
    }
  }

  @Test
  public void otherCallsLeaveOneEach() {
    assertEquals(
        List.of("  in go (test.tau:1), 4 calls deep", "  in main (test.tau:2)"),
        trace("fun go(n) = if n then 1 + go(n - 1) else 1 / n\nfun main() = go(3)"));
  }

  @Test
  public void aFailureInThePreludeIsAtTheUsersCall() {
    assertEquals(List.of("  in main (test.tau:2)"), trace("fun main() =\n  array(\n-1, 0)"));
  }

  @Test
  public void theStepLimitStopsLoopsAndGrowingValues() {
    for (String body :
        List.of(
            "while true do ()",
            "main()",
            "length(array(2000000000, 0))",
            "length(fold(range(0, 60), \"ab\", fn(s, _) -> s ++ s))",
            "length(fold(range(0, 60), [1], fn(s, _) -> s ++ s))",
            "fold(range(0, 60), 3N, fn(n, _) -> n * n) > 0")) {
      Pipeline pipeline = compile("fun main() = " + body);
      Interpreter interpreter =
          new Interpreter(
              pipeline.typed(), pipeline.prelude(), FileHost.DEFAULT.classPath(), 1_000);
      assertThrows(body, OutOfSteps.class, () -> interpreter.run(NO_WORDS));
    }
  }
}
