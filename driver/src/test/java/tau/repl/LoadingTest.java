package tau.repl;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.repl.Transcript.holds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;

/** Files loaded into the REPL, and loaded again. */
public class LoadingTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void loadingAFileAgainReplacesItsFunctions() throws IOException {
    Path first = write("a b.tau", "fun g(0) = 1 fun g(n) = 2");
    Path second = write("c.tau", "fun g(n) =\n 6 / n");
    holds(
        "repl",
        """
        > :load %s
        g : (Int) -> Int
        > :load %s
        g : (Int) -> Int
        > g(0)
        ! c.tau:2: error: division by zero
        > :load none.tau
        ! no such file
        """
            .formatted(first, second));
  }

  @Test
  public void anEditedImportStillSeesOnlyItsOwnNames() throws IOException {
    String library =
        "import \\\"base.tau\\\" fun helper() = %s fun total(n) = (length(range(0, n)), helper(),"
            + " one)";
    write("base.tau", "val one = 1");
    Path lib = folder.newFile("lib.tau").toPath();
    Path main =
        write("main.tau", "import \"lib.tau\" val one = 9 fun range(a, b) = [a] fun helper() = 0");
    String load = "writeFile(\"" + lib + "\", \"" + library + "\")\n:load " + main + "\n";
    String session = load.formatted("10") + load.formatted("20") + "(total(4), helper(), one)\n";
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().contains("((4, 20, 1), 0, 9) :"));
  }

  @Test
  public void twoFilesKeepTheirOwnNamesInAnyOrderOfLoading() throws IOException {
    Path lib = write("lib.tau", "type T = A val n = 1 fun helper() = (A, n) fun g() = helper()");
    Path main =
        write(
            "main.tau",
            "import \"lib.tau\" type T = B val n = 2 fun helper() = (B, n) fun h() = helper()");
    String session =
        ":load %1$s\n:load %2$s\nprint((g(), h(), helper()))\n:load %1$s\n(g(), h(), helper())\n";
    Outcome outcome = Outcome.ofTau(session.formatted(main, lib), List.of("repl"));
    assertEquals("", outcome.err());
    assertTrue(outcome.out(), outcome.out().contains("((A, 1), (B, 2), (A, 1))\n"));
    assertTrue(outcome.out(), outcome.out().contains("((A, 1), (B, 2), (B, 2)) :"));
  }

  @Test
  public void aLoadedFileSeesNeitherThePromptNorTheCalculator() throws IOException {
    Path file = write("a.tau", "fun g() = (length(range(0, 3)), sqrt(2.0), abs(-7) / 2)");
    for (String load : List.of(":load " + file, "import \"" + file + "\"")) {
      holds("calc", "> fun range(a, b) = [a]\n> " + load + "\n> g()\n(3, 1.4142135623730951, 3)\n");
    }
  }

  @Test
  public void anEditReachesThroughAnImportThatIsUnchanged() throws IOException {
    Path base = write("base.tau", "val n = 1");
    write("lib.tau", "import \"base.tau\" fun g() = n");
    Path main = write("main.tau", "import \"lib.tau\" fun h() = (g(), n)");
    String session = ":load %1$s\nwriteFile(\"%2$s\", \"val n = 2\")\n:load %1$s\nh()\n";
    Outcome outcome = Outcome.ofTau(session.formatted(main, base), List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().endsWith("(2, 2) : (Int, Int)\n"));
  }

  @Test
  public void aLoadedFileHasTheOperatorsOfItsOwnImports() throws IOException {
    String operator = "infixl 6 <+> = join2 fun join2(a: Int, b) = a %s b";
    Path plus = write("plus.tau", operator.formatted("+"));
    Path times = write("times.tau", operator.formatted("*"));
    Path user = write("user.tau", "import \"plus.tau\" val w = 2 <+> 3");
    String session = ":load %s\n:load %s\n:load %s\nw\n".formatted(plus, times, user);
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.toString(), outcome.out().endsWith("\n5 : Int\n"));
  }

  @Test
  public void aNameOfTwoLoadedImportsIsStillAmbiguous() throws IOException {
    Path one = write("one.tau", "fun helper() = 1");
    Path two = write("two.tau", "fun helper() = 2");
    String text = "import \"one.tau\" import \"two.tau\" fun g() = helper()";
    Path both = write("both.tau", text);
    String session = ":load %s\n:load %s\n:load %s\n".formatted(one, two, both);
    assertEquals(Outcome.ofTau("check", both).err(), Outcome.ofTau(session, List.of("repl")).err());
    assertEquals(1, Outcome.ofTau("check", both).status());
    String imported = ":load %s\nimport \"%s\"\n".formatted(one, both);
    assertEquals(
        Outcome.ofTau("check", both).err(), Outcome.ofTau(imported, List.of("repl")).err());
  }

  @Test
  public void noMistakeInALoadedFileHidesAnother() throws IOException {
    String mistakes =
        """
        fun a(x) = nope + x
        fun b(x: Int) = x ++ "s"
        fun c(k) = match k with | Some(n) -> n end
        """;
    for (String text : List.of(mistakes, mistakes + "fun d(x) = (x + * 2)\n")) {
      Path file = write("wrong.tau", text);
      String errors = Outcome.ofTau(":load " + file + "\n", List.of("repl")).err();
      assertEquals(Outcome.ofTau("check", file).err(), errors);
      assertEquals(
          text.lines().count(), errors.lines().filter(it -> it.contains("error:")).count());
    }
  }

  @Test
  public void theMainOfALoadedImportStaysOutOfSight() throws IOException {
    Path lib = write("lib.tau", "fun main() = 1");
    Path user = write("user.tau", "import \"lib.tau\" fun g() = main()");
    holds(
        "repl",
        "> :load %s\nmain : () -> Int\n> :load %s\n! `main` is not defined\n".formatted(lib, user));
  }

  @Test
  public void aFileWithATypeLoadsAgain() throws IOException {
    String shapes = "type Shape = Dot | Box(Int) %s fun area(Box(n)) = %s fun area(_) = 0";
    Path file = folder.newFile("shapes.tau").toPath();
    Files.writeString(file, shapes.formatted("", "n"));
    String session =
        """
        :load FILE
        val box = Box(3)
        writeFile("FILE", "%s")
        :load FILE
        area(box)
        writeFile("FILE", "%s")
        :load FILE
        (area(Box(4)), Ring)
        box
        """
            .formatted(
                shapes.formatted("/* as it was */", "n * n"), shapes.formatted("| Ring", "-n"))
            .replace("FILE", file.toString());
    Outcome outcome = Outcome.ofTau(session, List.of("repl"));
    assertTrue(outcome.out(), outcome.out().contains("9 : Int\n"));
    assertTrue(outcome.out(), outcome.out().endsWith("(-4, Ring) : (Int, Shape)\n"));
    assertTrue(
        outcome.err(), outcome.err().matches("(?s).*`Shape` has changed.*`box` is not defined.*"));
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }
}
