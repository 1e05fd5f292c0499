package tau.grader.syllabus;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;
import tau.generator.Dialect;
import tau.generator.Generator;
import tau.grader.suite.Labs;
import tau.grader.suite.TestCase;
import tau.grader.suite.TestReader;
import tau.source.Source;

/** Each test of a lab uses only what that lab and the earlier ones define. */
public class SuitesTest {
  @Test
  public void everyTestKeepsToItsLab() throws IOException {
    List<String> faults = new ArrayList<>();
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      Syllabus syllabus = new Syllabus(lab);
      for (Path file : Labs.tests(lab)) {
        faults.addAll(syllabus.faults(TestReader.read(file)));
      }
    }
    assertEquals("", String.join("\n", faults));
  }

  @Test
  public void soDoTheRandomPrograms() throws IOException {
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      Syllabus syllabus = new Syllabus(lab);
      for (long seed = 0; seed < 5; seed++) {
        String program = Generator.generate(seed, Dialect.lab(lab)).text();
        assertEquals(program, List.of(), syllabus.faults(test(program)));
      }
    }
  }

  @Test
  public void thereAreEnoughOfBothKindsAndTheirNamesSayWhich() throws IOException {
    int run = 0;
    int rejected = 0;
    for (int lab = 1; lab <= Labs.COUNT; lab++) {
      for (Path file : Labs.tests(lab)) {
        boolean bad = TestReader.read(file).mustBeRejected();
        assertEquals(file.toString(), bad, file.toString().contains("-reject-"));
        assertTrue(file + ": errors come in lab 3", !bad || lab >= 3);
        run += bad ? 0 : 1;
        rejected += bad ? 1 : 0;
      }
    }
    assertTrue(run + " and " + rejected, run >= 300 && rejected >= 100);
  }

  @Test
  public void aConstructIsAFaultUntilItsLab() throws IOException {
    assertArrivesIn(2, "fun f(x) = let y = 1 in y");
    assertArrivesIn(3, "fun g(x) = x");
    assertArrivesIn(3, "fun f(x, y) = x");
    assertArrivesIn(4, "fun f(x) = toInt(x)");
    assertArrivesIn(5, "fun f(x): Unit = print(x)");
    assertArrivesIn(6, "fun f(x: String) = 1");
    assertArrivesIn(7, "fun f(x) = { fun g(y) = y; g(x) }");
    assertArrivesIn(7, "fun f(x) = let g = f in 1");
    assertArrivesIn(8, "fun f(x) = x > 1");
    assertArrivesIn(8, "fun f(x) = toInt(x * 0.5)");
    assertArrivesIn(8, "fun f(x: a) = 1");
    assertArrivesIn(8, "fun same(x) = x fun f(x: Long): Long = same(x)");
  }

  @Test
  public void theRestOfTauIsInNoLab() throws IOException {
    Syllabus last = new Syllabus(Labs.COUNT);
    for (String body : List.of("f x", "0xff", "[x]", "abs(x)", "print(())", "fn() -> return 1")) {
      assertEquals(body, 1, last.faults(test("fun f(x: Int) = " + body)).size());
    }
  }

  @Test
  public void aSyntaxErrorMustBeMarkedWhereTheLabsParserStops() throws IOException {
    Syllabus three = new Syllabus(3);
    assertEquals(1, three.faults(test("fun f(x) = x < 1\n + y // error")).size());
    assertEquals(List.of(), three.faults(test("fun f(x) = x\n + * // error")));
  }

  private static void assertArrivesIn(int lab, String program) throws IOException {
    assertTrue(program, !new Syllabus(lab - 1).faults(test(program)).isEmpty());
    assertEquals(program, List.of(), new Syllabus(lab).faults(test(program)));
  }

  private static TestCase test(String text) {
    return TestReader.read(Source.of("test.tau", text));
  }
}
