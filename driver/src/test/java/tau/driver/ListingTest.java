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

/** What students read. */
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
}
