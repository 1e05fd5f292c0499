package tau.checker;

import static org.junit.Assert.assertEquals;
import static tau.checker.Programs.analyse;
import static tau.checker.Programs.marked;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.Test;
import tau.syntax.SourcePrinter;

/** Each mistake is reported once, whatever others there are, and nothing follows from it. */
public class IndependentMistakesTest {
  @Test
  public void everyPassReportsInOneRun() {
    String program =
        """
        type Colour = Red | Green
        fun a(x) = x + * 2
        fun b(n) = n + nope
        fun c(n) = n + "one"
        fun d(colour) = match colour with | Red -> 1 end
        fun e(n: Itn) = n
        """;
    assertEquals(
        List.of("*", "nope", "\"one\"", "match colour with | Red -> 1 end", "Itn"),
        marked(program));
  }

  @Test
  public void oneFunctionMayHoldSeveral() {
    assertEquals(
        List.of("nope", ";", "true", "}"),
        marked("fun f() = { print(nope); val x = 1 + ; print(2 * true); x + }"));
    assertEquals(List.of("true", "'c'"), marked("fun f() = (1 + true, 2 + 'c')"));
    assertEquals(
        List.of("nope", "match b with | true -> 1 end"),
        marked("fun f(b) = { nope(b); match b with | true -> 1 end }"));
  }

  @Test
  public void theErrorTypeFitsEverywhere() {
    assertEquals(
        List.of("nope"), marked("fun f() = { var t = nope * 2; t := 0.5; t[0](t) ++ nope; t }"));
    assertEquals(
        List.of("Tre"), marked("type T = T(Tre)\nfun f(T(x)) = x + 1\nfun g() = T(\"a\")"));
    assertEquals(List.of("\"a\""), marked("fun f() = \"a\" + \"b\" + \"c\""));
    assertEquals(
        List.of("\"a\""), marked("fun f(n) = match n with 0 -> 1 | 1 -> \"a\" | _ -> \"b\" end"));
    assertEquals(List.of("'a'"), marked("fun f(n: Int) = match n with 'a' -> 1 | 'b' -> 2 end"));
    assertEquals(List.of("1"), marked("fun f(b): Int = if b then 1"));
  }

  @Test
  public void callersOfAWrongFunctionSeeOnlyWhatIsWritten() {
    String wrong = "fun g(s, n: Int) = { print(s + 1); s ++ \"a\" }\n";
    assertEquals(List.of("s"), marked(wrong + "fun f() = g(\"x\", 1)"));
    assertEquals(List.of("s", "true", "g(1)"), marked(wrong + "fun f() = (g(1, true), g(1))"));
  }

  @Test
  public void namesInTextThatWasSkippedMayBeDeclared() {
    assertEquals(List.of("def"), marked("def twice(x) = x\nfun f() = twice(1)"));
    assertEquals(
        List.of("|"), marked("type T = A | | B\nfun f(t: T) = match t with A -> 1 | B -> 2 end"));
    assertEquals(
        List.of("import \"none.tau\""), marked("import \"none.tau\"\nfun f() = theirs(1) <+> 2"));
  }

  @Test
  public void aDeclarationThatClashesIsOneMistake() {
    assertEquals(List.of("f"), marked("fun f(0) = 1\nfun g() = f(1)\nfun f(1) = \"a\""));
    assertEquals(List.of("g"), marked("val a = g()\nfun g() = a + 1"));
    assertEquals(List.of("**"), marked("fun f() = \"a\" ++ 2 ** 3"));
  }

  @Test
  public void recoveryBuildsATree() {
    assertEquals(
        "fun f#1(x#1) = {\n  val y#1 = g#1(x#1 + <missing>);\n  y#1\n}\n\nfun g#1(z#1) = z#1\n",
        SourcePrinter.print(
            analyse("fun f(x) = {\n  val y = g(x + ;\n  y\n}\nfun g(z) = z").recovered()));
  }

  @Test
  public void neitherABinaryFileNorASmallStackThrows() throws Exception {
    assertEquals(1, analyse("\0\1\2\0\0\0").errors().size());
    FutureTask<Analysis> task =
        new FutureTask<>(() -> analyse("val x = " + "1 :: ".repeat(9_000) + "[]"));
    new Thread(null, task, "shallow", 256 << 10).start();
    assertEquals(
        List.of("t.tau: this program is nested too deeply"), Programs.messages(task.get()));
  }
}
