package tau.codegen;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.codegen.Compiled.assertHas;
import static tau.codegen.Compiled.assertLacks;
import static tau.codegen.Compiled.optimised;
import static tau.codegen.Compiled.plain;

import java.util.List;
import org.junit.Test;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.MethodDef;
import tau.source.Diagnostic;

/** What each rewrite of -O makes of a small program, and the bounds that they keep to. */
public class RewritesTest {
  private static final int HOTSPOT_BYTES = 8000;

  private static String tree(String program) {
    return optimised(program).show(Stage.OPTIMISED);
  }

  @Test
  public void constantsFoldAndDeadCodeGoesButAFailureStays() {
    assertEquals(
        "fun f(n: Int): Int = {\n  6 / n;\n  n + 7\n}\n",
        tree("fun f(n) = { val k = 2 * 3; val unused = k / n; if k > 5 then n + k + 1 else 0 }"));
  }

  @Test
  public void aValueThatIsMatchedAtOnceIsNeverBuilt() {
    assertEquals(
        "fun f(n: Int): Int = if n > 0 then n + 1 else 0\n",
        tree(
            "fun f(n) = match if n > 0 then Some((n, 1)) else None with Some((a, b)) -> a + b | None -> 0 end"));
  }

  @Test
  public void aMatchedValueIsNotBuiltAgain() {
    assertHas(tree("fun f(x :: xs) = x :: xs fun f([]) = []"), "| Cons -> arg1");
  }

  @Test
  public void recursionUnderAnOperatorOrAConstructorBecomesALoop() {
    assertLacks(optimised("fun f(n) = if n == 0 then 1 else n * f(n - 1)").method("f"), "Tau/f(");
    assertLacks(optimised("fun f(n) = if n == 0 then [] else n :: f(n - 1)").method("f"), "Tau/f(");
  }

  @Test
  public void aSmallFunctionIsInlinedIntoOneThatItCalls() {
    Compiled mutual =
        optimised(
            """
            fun f(n) = if n == 0 then 0 else odd(n, 1)
            fun odd(n, step) = if n % 2 == 0 then odd(n + step, step) else if n < 9 then n else f(n - 2)
            """);
    assertLacks(mutual.method("odd"), "invokestatic");
    assertEquals(7, mutual.call(12));
  }

  @Test
  public void aMutualRecursionStillGoesAMillionCallsDeep() {
    String program =
        """
        fun f(n) = if n == 0 then 0 else 1 - g(n - 1)
        fun g(n) = if n % 3 == 0 then g(n + 1) else if n == 1 then 0 else max(f(n - 2), 0)
        """;
    assertEquals(plain(program).call(1_000_000), optimised(program).call(1_000_000));
  }

  @Test
  public void aLoopOverARangeCountsEvenIfTheRangeHasAName() {
    Compiled sum =
        optimised("fun f(n) = { val all = range(0, n); fold(all, 0L, fn(s, i) -> s + i) }");
    assertEquals(1, sum.classes().size());
    assertEquals(4950L, sum.call(100));
  }

  @Test
  public void aLoopOverARangeCountsInALargeFunctionToo() {
    String loops = "each(range(0, n), print); print(fold(range(0, n), 0, max)); ".repeat(100);
    assertLacks(optimised("fun f(n) = { " + loops + "}").show(Stage.JASMIN), "Tau$List");
  }

  @Test
  public void aLoopCarriesATupleAsItsFields() {
    String program = "fun f(n) = fold(range(0, n), (0, 1), fn((a, b), _) -> (b, a + b))";
    assertLacks(optimised(program).method("f").split("goto Start", 2)[0], "make");
  }

  @Test
  public void aRecursiveFunctionIsSpecialisedToAKnownFunction() {
    String program =
        "fun walk(n, g) = if n == 0 then 0.5 else g(walk(n - 1, g)) fun f(n) = walk(n, fn(x) -> x * 3)";
    assertLacks(optimised(program).method("f$walk"), "apply");
  }

  @Test
  public void anEqualCallIsSharedAndConstantDataIsBuiltOnce() {
    assertHas(tree("fun f(n) = if n < 2 then n else f(n - 1) - f(n - 2)"), "known", "saved");
    assertLacks(optimised("fun f(n) = if n > 0 then [1, 2] else [n]").method("f"), "iconst_2");
  }

  @Test
  public void aGotoThatLeadsToAReturnBecomesThatReturn() {
    String program = "fun f(n) = if n > 0 then n else 7";
    assertHas(plain(program).method("f"), "goto");
    assertLacks(optimised(program).method("f"), "goto");
  }

  @Test
  public void aLoopHasOneBackEdge() {
    String program =
        "fun f(n: Long, count) = if n == 1 then count else if n % 2 == 0 then f(n / 2, count + 1) else f(3 * n + 1, count + 1)";
    for (Compiled steps : List.of(plain(program), optimised(program))) {
      assertEquals(
          1, steps.method("f").lines().filter(line -> line.endsWith("goto Start1")).count());
      assertEquals(111, steps.call(27L, 0));
    }
  }

  @Test
  public void anInnerLoopBecomesAFunction() {
    Compiled nest =
        optimised(
            "fun f(n) = fold(range(0, n), 0, fn(s, i) -> s + fold(range(0, i), 0, fn(t, j) -> t + j))");
    assertHas(nest.method("f"), "Tau/f$Loop");
    assertEquals(10, nest.call(5));
  }

  @Test
  public void stopsInliningBeforeHotSpotWouldGiveUp() {
    StringBuilder program = new StringBuilder("fun twice0(f, x) = f(f(x))\n");
    for (int i = 1; i <= 30; i++) {
      program.append("fun twice" + i + "(f, x) = twice" + (i - 1) + "(fn(y) -> f(f(y)), x)\n");
    }
    program.append("fun main(n) = twice30(fn(x) -> x * x + n, n)");
    for (MethodDef method : optimised(program.toString()).methods()) {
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
    for (MethodDef method : optimised(program).methods()) {
      assertTrue(method.name(), method.code().locals().slots() <= 10);
    }
  }

  /** Each use of the constant takes one byte as a variable, and two as a literal. */
  @Test
  public void saysSoWhenItFallsBackToPlainCode() {
    String uses = "n := n * k + k - n / k * k;".repeat(4500);
    Compiled large = optimised("fun main() = { val k = 100000; var n = 1; " + uses + " n }");
    assertTrue(large.methods().stream().mapToInt(Capacity::codeBytes).sum() > 50_000);
    assertEquals(
        List.of("-O makes this too large for the JVM, so the program is compiled without -O"),
        large.pipeline().warnings().stream().map(Diagnostic::message).toList());
  }
}
