package tau.codegen;

import static org.junit.Assert.assertEquals;
import static tau.codegen.Compiled.assertHas;
import static tau.codegen.Compiled.assertLacks;
import static tau.codegen.Compiled.count;
import static tau.codegen.Compiled.plain;

import org.junit.Test;
import tau.core.CorePrinter;

/** What each pass from the typed tree to the emitters does. */
public class LoweringTest {
  private static String sequenced(String program) {
    return CorePrinter.print(plain(program).pipeline().sequenced.get());
  }

  @Test
  public void anEntryThatDriverCannotCallGetsAnAdapter() {
    assertLacks(plain("fun main(n) = n + 1").show(Stage.MONO), "main$entry");
    Compiled words = plain("fun main(words: List(String)) = reverse(words)");
    assertEquals("[\"b\", \"a\"]", words.call((Object) new String[] {"a", "b"}));
  }

  @Test
  public void aGenericFunctionIsCopiedOnceForEachTypeInUse() {
    String mono =
        plain("fun main() = { reverse([1.5]); reverse([true]); reverse([2.5]) }").show(Stage.MONO);
    assertHas(mono, "fun reverse$Double(", "fun reverse$Bool(");
    assertEquals(mono, 2, count(mono, "fun reverse$"));
    assertLacks(mono, "range");
  }

  @Test
  public void equalityAndOrderAreDerivedForADataType() {
    String mono =
        plain("type P = P(Int, Double) fun main(x) = (P(1, x) == P(1, x), sort([P(1, x)]))")
            .show(Stage.MONO);
    assertHas(mono, "fun equal$P(", "fun totalOrder$P(", "totalOrderDoubles(");
    assertLacks(mono, "fun compare$P(");
  }

  @Test
  public void aFailedTestGoesStraightToTheNextClause() {
    String dot =
        plain("fun dot(x :: xs, y :: ys) = x * y + dot(xs, ys) fun dot(_, _) = 0").method("dot");
    assertEquals(dot, 2, count(dot, "ifnull"));
    assertEquals(dot, 1, count(dot, "goto"));
  }

  @Test
  public void aBodyThatManyPathsReachIsNotCopied() {
    String matches = plain("fun f([1, 2], n) = n fun f(_, n) = n * 12345").show(Stage.MATCHES);
    assertEquals(matches, 1, count(matches, "12345"));
  }

  @Test
  public void withoutOptimisationARangeIsAListLikeAnyOther() {
    assertHas(
        plain("fun main(n) = each(range(0, n), print)").method("main"), "Tau/range", "Tau/each");
  }

  @Test
  public void aLocalFunctionIsPassedWhatItCapturesAndOnlyAValueBecomesAClosure() {
    String closures =
        plain("fun f(k) = { fun scaled(n) = n * k + 1; (scaled(2), fn(x: Int) -> x + k) }")
            .show(Stage.CLOSURES);
    assertHas(closures, "f$scaled(k, 2)", "closure(f$fn, k)");
  }

  @Test
  public void onlyACapturedVarMovesIntoACell() {
    String closures =
        plain("fun f() = { var a = 1; var b = 2; a := b; fn() -> b }").show(Stage.CLOSURES);
    assertHas(closures, "var a = 1", "val b = Cell(2)");
  }

  @Test
  public void onlyACallInTailPositionBecomesAJump() {
    assertHas(sequenced("fun f(n) = if n < 2 then n else f(f(n - 2))"), "@Start(f(n - 2))");
  }

  @Test
  public void noOperandWaitsOnTheStackDuringALoop() {
    assertHas(
        sequenced("fun f(n) = n * 2 + { var i = 0; while i < n do i := i + 1; i }"),
        "val operand1 = n * 2");
  }

  @Test
  public void theCEmitterNamesOperandsToFixTheirOrder() {
    String c = plain("fun main() = readInt() - readInt()").show(Stage.C);
    String own = c.substring(c.indexOf("---- The program ----"));
    assertEquals(own, 2, count(own, "= read_int("));
    assertLacks(c, "write_file");
  }
}
