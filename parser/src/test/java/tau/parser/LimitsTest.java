package tau.parser;

import static org.junit.Assert.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;
import tau.syntax.Exp;

/** Very large programs are parsed or refused, on an ordinary stack. */
public class LimitsTest {
  private static final String TOO_DEEP = "this is nested more than 10,000 levels deep";

  private static Exp value(String text) {
    return Trees.lastValue(Trees.parse("val it = " + text));
  }

  private static List<String> messages(Runnable parsing) {
    return Trees.errors(parsing).stream().map(error -> error.split(": ", 2)[1]).toList();
  }

  @Test
  public void parenthesesAddNoDepth() {
    assertEquals("1", value("(".repeat(100_000) + "1" + ")".repeat(100_000)).span().text());
  }

  @Test
  public void longListsAndStringsParse() {
    assertEquals(20_000, ((Exp.ListOf) value("[" + "1, ".repeat(19_999) + "1]")).items().size());
    String text = "ab".repeat(500_000);
    assertEquals(text, ((Exp.Literal) value('"' + text + '"')).value());
    String functions =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "fun f" + i + "() = 1\n")
            .collect(Collectors.joining());
    assertEquals(20_000, Trees.parse(functions).declarations().size());
  }

  @Test
  public void aTreeMayBeAsDeepAsTheLimit() {
    assertEquals(Exp.If.class, value("if a then 1 else ".repeat(5_000) + "0").getClass());
    assertEquals(Exp.Binary.class, value("1" + " + 1".repeat(9_999)).getClass());
    assertEquals(List.of(TOO_DEEP), messages(() -> value("1" + " + 1".repeat(10_000))));
  }

  @Test
  public void deeperTreesOfEveryKindAreRefused() {
    for (String text :
        List.of(
            "1" + " + 1".repeat(100_000),
            "!".repeat(100_000) + "a",
            "{ val a = ".repeat(10_001) + "1" + "}".repeat(10_001),
            "fn(" + "a :: ".repeat(10_001) + "b) -> 1",
            "fn(a: " + "() -> ".repeat(10_001) + "b) -> 1")) {
      assertEquals(List.of(TOO_DEEP), messages(() -> value(text)));
    }
  }

  @Test
  public void aChainThatDeepensWhenItIsRebuiltIsRefused() {
    String sum = "1" + " + 1".repeat(6_000);
    String program = "infixl 6 <+> = f val it = " + sum + " <+> " + sum;
    assertEquals(List.of(TOO_DEEP), messages(() -> Trees.onDeepStack(() -> Trees.parse(program))));
  }

  @Test
  public void aDeepErrorIsOneError() {
    assertEquals(
        List.of("this `(` is never closed"), messages(() -> value("(".repeat(100_000) + "1")));
  }
}
