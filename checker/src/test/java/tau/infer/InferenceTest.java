package tau.infer;

import static org.junit.Assert.assertEquals;
import static tau.checker.Programs.analyse;
import static tau.checker.Programs.marked;

import java.util.List;
import org.junit.Test;
import tau.checker.Programs;
import tau.typed.TermPrinter;
import tau.typed.TypeListing;

/** The types that inference finds, and the Int arithmetic that it refuses to widen. */
public class InferenceTest {
  @Test
  public void theListingGivesEachBindingInSourceOrder() {
    String program =
        "fun twice(g, x) = { val y = g(x); g(y) } var seen = [] fun square(n) = n * n fun f() = seen := [1.5]";
    assertEquals(
        """
        twice : ((a) -> a, a) -> a
          g : (a) -> a
          x : a
          y : a
        seen : List(Double)
        square : (a) -> a where a: number
          n : a
        f : () -> Unit
        """,
        TypeListing.print(analyse(program).typed()));
  }

  @Test
  public void theTypedTreeSpellsOutWideningsAndClauses() {
    assertEquals(
        """
        fun f(n: Int): Double = match n with
          | 0 -> 0.5
          | n#2 -> toDouble(n#2) * 1.5
        end
        """,
        TermPrinter.print(analyse("fun f(0): Double = 0.5 fun f(n) = n * 1.5").typed()));
  }

  @Test
  public void anExternIsCheckedAgainstTheHostsSignatures() {
    String extern = "extern fun twice(String, Unit, Int): Long = \"not.Loaded.twice\"";
    assertEquals(List.of(), Programs.analyseFiles("main.tau", extern).errors());
    assertEquals(
        List.of("it has long twice(String, int)"),
        Programs.analyseFiles("main.tau", extern.replace("Long", "Int")).errors().get(0).notes());
  }

  @Test
  public void aProductThatOnlyALiteralMadeAnIntIsNotWidened() {
    for (String program :
        List.of(
            "fun f(a, b) = { if b == 0 then fail(\"none\"); a / b * 100.0 }",
            "fun f(a, b) = if 0 >= b then 0.0 else a / b",
            "fun f(a, b) = { val q = a / b; if b > 1 then print(q); sqrt(q) }",
            "fun f(a, 0) = 0.0 fun f(a, b) = a / b * 1.0",
            "fun f(a, b) = match b with 0 -> 0.0 | _ -> 1.0 * (a / b + 1) end",
            "fun f((a, b)) = if b == 0 then 0N else a / b",
            "val f = fn(a, b) -> if b == 0 then 0.0 else a / b",
            "fun f(xs) = { fun g(a, b) = if b == 0 then 0.0 else a / b; g(length(xs), 2) }")) {
      assertEquals(program, List.of("a / b"), marked(program));
    }
    assertEquals(List.of("a * b"), marked("fun f(a, b): Long = if a == 0 then 0 else a * b"));
    assertEquals(List.of("n * (n + 1)"), marked("fun f(n): Long = n * (n + 1) / 2"));
  }

  @Test
  public void otherIntArithmeticIsWidenedAsItIsWritten() {
    for (String program :
        List.of(
            "val x = 3 * 4 / 5 + 6.7",
            "fun f(a, b) = a / b * 100.0",
            "fun f(a: Int, b) = if b == 0 then 0.0 else a / b",
            "fun f(a, b) = if b == 0 then 0 else a / b",
            "fun f(a, b) = if b == 0 then 0.0 else toDouble(a / b)",
            "fun f(n) = n / 2 * 1.5",
            "fun f(i, j) = (i + 1) * (j + 2) % 101 / 100.0",
            "fun f(n) = { val k = 7; if n == 0 then 0.5 else k / n }",
            "fun f(xs, n) = if n == 0 then 0.0 else length(xs) / n",
            "fun f(a, b, xs) = if b == 0 then xs[a] + 0.5 else a / b",
            "fun f(n) = if n == 0 then 1L else n * f(n - 1)",
            "val x = map([1, 2], fn(n) -> n * n * 0.5)")) {
      assertEquals(program, List.of(), marked(program));
    }
  }
}
