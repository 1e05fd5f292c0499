package tau.codegen;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.codegen.Compiled.count;
import static tau.codegen.Compiled.plain;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.Test;

/** What is too large for one method or one class is split, and still runs. */
public class SplittingTest {
  private static String repeat(int count, IntFunction<String> part) {
    return IntStream.range(0, count).mapToObj(part).collect(joining());
  }

  @Test
  public void theGlobalsInitialiser() {
    String globals = repeat(8000, i -> "val g" + i + " = [" + i + ", " + i + "]\n");
    assertEquals("[0, 0, 7999, 7999]", plain(globals + "fun main() = g0 ++ g7999").call());
  }

  @Test
  public void manyClosuresShareFewClasses() {
    String lambdas = repeat(300, i -> "fn(x) -> x + " + i + ", fn(x) -> x + n, ");
    Compiled sum = plain("fun main(n) = fold([" + lambdas + "abs], 0, fn(a, f) -> f(a))");
    assertTrue(sum.classes().size() < 20);
    assertEquals(299 * 150 + 300 * 2, sum.call(2));
  }

  @Test
  public void aMatchWithManyCases() {
    String type = "type Big = First" + repeat(5000, i -> " | C" + i);
    assertEquals(
        "[First, C63, C64, C4999]", plain(type + " fun main() = [First, C63, C64, C4999]").call());
  }
}
