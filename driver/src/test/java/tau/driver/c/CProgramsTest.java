package tau.driver.c;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;
import tau.driver.Outcome;
import tau.driver.ProgramsTest;
import tau.driver.TestPrograms;
import tau.grader.suite.Run;
import tau.grader.suite.TestCase;
import tau.runtime.Stop;

/**
 * Holds the test programs to their comments as C. The C compiler is slow, so only CI builds them
 * all; elsewhere it is those that were written for this back end.
 */
@RunWith(Parameterized.class)
public class CProgramsTest {
  private static final boolean EVERYTHING = System.getenv("CI") != null;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private final String file;
  private final TestCase test;

  public CProgramsTest(String file, TestCase test) {
    this.file = file;
    this.test = test;
  }

  @BeforeClass
  public static void needsACompiler() throws IOException {
    CheckedC.SANITIZED.assumeAvailable();
  }

  @Parameters(name = "{0}")
  public static List<Object[]> programs() {
    return TestPrograms.all().stream()
        .filter(test -> !test.runs().isEmpty() && (EVERYTHING || isForC(test)))
        .map(test -> new Object[] {test.source().name(), test})
        .toList();
  }

  /** These are small enough to collect at every allocation. */
  private static boolean isForC(TestCase test) {
    return test.source().name().contains("/tau/c/");
  }

  @Test
  public void underTheSanitizers() throws IOException {
    check(isForC(test) ? CheckedC.STRESSED : CheckedC.SANITIZED, Outcome.ofTau("show", "c", file));
  }

  @Test
  public void optimised() throws IOException {
    check(CheckedC.PLAIN, Outcome.ofTau("show", "-O", "c", file));
  }

  private void check(CheckedC way, Outcome c) throws IOException {
    if (c.status() != 0 && !isForC(test)) {
      assertEquals(Stop.REJECTED, c.status());
      assertTrue(c.err(), c.err().contains("needs the JVM"));
      return;
    }
    assertEquals(c.err(), 0, c.status());
    assertEquals(Outcome.ofTau("check", test.source().name()).err(), c.err());
    Executable program = Executable.of(c.out(), way, folder.getRoot().toPath());
    for (Run run : test.runs()) {
      ProgramsTest.check(way.name(), run, program.run(run.input(), run.arguments()));
    }
  }
}
