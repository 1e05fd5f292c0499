package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;
import tau.grader.suite.TestCase;

/** What students read: the Jasmin and the stages before it. */
public class ListingTest {
  private static String jasmin(String example) {
    return Outcome.ofTau("examples/" + example + ".tau").out();
  }

  @Test
  public void matchesTheGoldenFiles() throws IOException {
    for (String example : List.of("fact", "let", "gcd", "clauses", "sieve", "closures")) {
      Path golden = Path.of("driver/src/test/resources/listings", example + ".j");
      assertEquals(Files.readString(golden), jasmin(example));
    }
  }

  @Test
  public void isTheSameEachTimeAndFromAnywhere() {
    for (TestCase example : TestPrograms.examples()) {
      Path file = Path.of(example.source().name());
      assertEquals(Outcome.ofTau(file), Outcome.ofTau(file.toAbsolutePath()));
    }
  }

  @Test
  public void boxesNoNumber() {
    for (TestCase example : TestPrograms.examples()) {
      String text = Outcome.ofTau(example.source().name()).out();
      assertFalse(text, text.matches("(?s).*Ljava/lang/(Integer|Long|Double);.*"));
    }
  }

  @Test
  public void sparseCasesAreLookedUp() {
    assertTrue(
        Outcome.ofTau("driver/src/test/tau/matching/literals.tau").out().contains("lookupswitch"));
  }

  @Test
  public void aFailedTestGoesStraightToTheNextClause() {
    String dot = jasmin("benchmarks/bell").split("; dot :")[1].split("\\.end method")[0];
    assertEquals(dot, 2, dot.lines().filter(line -> line.contains("ifnull Shared")).count());
  }

  @Test
  public void aBodyThatManyPathsReachIsNotCopied() {
    String balance = jasmin("red-black").split("; balance\\$String :")[1].split("\\.end method")[0];
    assertEquals(balance, 4, balance.lines().filter(line -> line.contains("Tau/rotated")).count());
    assertEquals(balance, 1, balance.lines().filter(line -> line.contains("Node/make")).count());
  }

  @Test
  public void theStagesNumberNamesInferTypesAndNameCopies() {
    assertTrue(
        Outcome.ofTau("show", "resolved", "examples/map.tau").out().contains("go#1(xs#2, done#1)"));
    assertEquals(
        """
        map : ((a) -> b, List(a)) -> List(b)
          f : (a) -> b
          xs : List(a)
          go : (List(a), List(b)) -> List(b)
            xs : List(a)
            done : List(b)
            x : a
            rest : List(a)
        main : () -> List(String)
          n : Int
        """,
        Outcome.ofTau("show", "types", "examples/map.tau").out());
    assertTrue(
        Outcome.ofTau("show", "mono", "examples/map.tau").out().contains("fun map$Int$String("));
  }
}
