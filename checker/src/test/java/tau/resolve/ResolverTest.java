package tau.resolve;

import static org.junit.Assert.assertEquals;
import static tau.checker.Programs.analyse;
import static tau.checker.Programs.analyseFiles;
import static tau.checker.Programs.marked;
import static tau.checker.Programs.messages;

import java.util.List;
import java.util.Map;
import org.junit.Test;
import tau.checker.Analysis;
import tau.syntax.SourcePrinter;

/** Which declaration each name means. */
public class ResolverTest {
  private static final String COLOUR = "type Colour = Red | Green\n";

  private static String typeOfLast(Analysis analysis) {
    assertEquals(List.of(), messages(analysis));
    return analysis.typed().globals().get(analysis.typed().globals().size() - 1).type().toString();
  }

  @Test
  public void aCapitalThatChoosesACaseIsAConstructor() {
    assertEquals(
        List.of("Gren"), marked(COLOUR + "fun f(c) = match c with Red -> 1 | Gren -> 2 end"));
    assertEquals(List.of("Gren"), marked(COLOUR + "fun f(Red) = 1 fun f(Gren) = 2"));
    assertEquals(
        List.of("QUIT"),
        marked("val QUIT = 0 fun f(k) = match k with (QUIT, 1) -> 1 | _ -> 2 end"));
    assertEquals(List.of("N"), marked("fun f(k) = match k with Some([N]) -> N + N | _ -> 2 end"));
    assertEquals(
        List.of(),
        marked("val N = 3 fun f(A, (B, C)) = { val D = A; let E = B in fn(F) -> F + N }"));
  }

  @Test
  public void aTypeVariableIsALetterAndAtMostOneDigit() {
    assertEquals(List.of(), marked("type P(k, v2) = P(k, v2) fun f(x: a, y: t1, z: α) = x"));
    assertEquals(
        List.of("double", "i64", "elem", "t10", "a'"),
        marked("fun f(a: double, b: double, c: i64, d: List(elem), e: t10, g: a') = a"));
    assertEquals(List.of("item"), marked("type Box(item) = Box(item)"));
    assertEquals(List.of("b"), marked("type Box(a) = Box(b, b)"));
  }

  @Test
  public void anUnknownTypeSuggestsTheOneMeant() {
    Map.of(
            "double", "Double", "i64", "Long", "int", "Int", "bool", "Bool", "string", "String",
            "colour", "Colour", "Lsit", "List", "f32", "Double")
        .forEach(
            (written, meant) ->
                assertEquals(
                    List.of("hint: did you mean `" + meant + "`?"),
                    analyse(COLOUR + "fun f(x: " + written + ") = x").errors().get(0).notes()));
  }

  @Test
  public void anImportedFileDoesNotSeeItsImporter() {
    assertEquals(
        "List(Int)",
        typeOfLast(
            analyseFiles(
                "main.tau",
                "import \"a.tau\" fun range(a, b) = true val x = upTo(3)",
                "a.tau",
                "fun upTo(n) = range(0, n)")));
    assertEquals(
        List.of(
            "a.tau:1:10: there is no type `T`",
            "a.tau:1:15: `y` is not defined",
            "a.tau:2:11: there is no operator `**`"),
        messages(
            analyseFiles(
                "main.tau",
                "import \"a.tau\" type T = T val y = 1 infixl 1 ** = max",
                "a.tau",
                "fun g(t: T) = y\nval z = 1 ** 2")));
  }

  @Test
  public void aFileHidesWhatItImportsAndPassesOnTheRest() {
    assertEquals(
        "(Bool, Int, Char)",
        typeOfLast(
            analyseFiles(
                "main.tau",
                "import \"a.tau\" val v = true val x = (v, w, u)",
                "a.tau",
                "import \"b.tau\" val v = 1 val w = v",
                "b.tau",
                "val u = 'u'")));
  }

  @Test
  public void aNameThatTwoImportsDeclareIsAnErrorOnlyWhereItIsUsed() {
    String both = "import \"a.tau\" import \"b.tau\" import \"c.tau\"\n";
    String a = "import \"c.tau\" type T = A fun helper() = 1 infixl 1 ** = max fun a() = helper()";
    String b =
        "import \"c.tau\" type T = B fun helper() = 'b' infixr 9 ** = min fun b() = helper()";
    assertEquals(
        "(Int, Char, Bool)",
        typeOfLast(
            analyseFiles(
                "main.tau",
                both + "val x = (a(), b(), c)",
                "a.tau",
                a,
                "b.tau",
                b,
                "c.tau",
                "val c = true")));
    assertEquals(
        List.of("T", "helper", "**"),
        analyseFiles(
                "main.tau",
                both + "fun f(t: T) = helper() ** 2",
                "a.tau",
                a,
                "b.tau",
                b,
                "c.tau",
                "")
            .errors()
            .stream()
            .map(error -> error.span().text())
            .toList());
  }

  @Test
  public void anImportedMainIsThatFilesOwn() {
    String library = "fun main() = 'm' fun again() = main()";
    assertEquals(
        "Char",
        typeOfLast(
            analyseFiles(
                "main.tau", "import \"a.tau\" fun main() = 1 val x = again()", "a.tau", library)));
    assertEquals(
        List.of("main.tau:1:24: `main` is not defined"),
        messages(analyseFiles("main.tau", "import \"a.tau\" val x = main()", "a.tau", library)));
  }

  @Test
  public void theResolvedSourceNumbersEachBinding() {
    assertEquals(
        "fun f#1(x#1) = {\n  val x#2 = x#1 + 1;\n  fun x#3(x#4) = x#4;\n  max(x#3(2), 1)\n}\n\ninfixl 6 <+> = max\n",
        SourcePrinter.print(
            analyse("fun f(x) = { val x = x + 1; fun x(x) = x; x(2) <+> 1 } infixl 6 <+> = max")
                .resolved()
                .program()));
  }
}
