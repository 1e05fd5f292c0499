package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;
import tau.codegen.Pipeline;
import tau.codegen.Settings;
import tau.grader.suite.ExpectedFault;
import tau.grader.suite.Run;
import tau.grader.suite.TestCase;
import tau.host.FileHost;
import tau.jasmin.assemble.AssemblyLine;
import tau.runtime.DeepStack;
import tau.runtime.MemoryLoader;
import tau.runtime.Stop;

/** Holds each example and test program to the expectations in its comments. */
@RunWith(Parameterized.class)
public class ProgramsTest {
  /** The C back end has a test of its own, since it needs a C compiler. */
  private static final List<String> WAYS = List.of("--on=jvm", "-O", "--on=vm", "--on=interpreter");

  private final String file;
  private final TestCase test;

  public ProgramsTest(String file, TestCase test) {
    this.file = file;
    this.test = test;
  }

  @Parameters(name = "{0}")
  public static List<Object[]> programs() {
    return TestPrograms.all().stream()
        .map(test -> new Object[] {test.source().name(), test})
        .toList();
  }

  @Test
  public void doesWhatItsCommentsSay() {
    if (test.mustBeRejected()) {
      checkRejected();
    }
    for (Run run : test.runs()) {
      for (String way : WAYS) {
        List<String> words = new ArrayList<>(List.of("run", way, file));
        words.addAll(run.arguments());
        check(way, run, Outcome.ofTau(run.input(), words));
      }
    }
  }

  /** Listing a class's methods links it, and so verifies it, without running any of it. */
  @Test
  public void everyClassVerifies() throws Exception {
    if (test.mustBeRejected()) {
      return;
    }
    Pipeline pipeline = new Pipeline(test.source(), FileHost.DEFAULT, Settings.DEFAULT);
    Map<String, byte[]> classes =
        DeepStack.call(
            DeepStack.FOR_COMPILER, () -> AssemblyLine.commented(pipeline.classes()).classFiles());
    ClassLoader loader = new MemoryLoader(classes, getClass().getClassLoader());
    for (String name : classes.keySet()) {
      assertTrue(loader.loadClass(name).getMethods().length > 0);
    }
  }

  private void checkRejected() {
    Outcome outcome = Outcome.ofTau("check", file);
    assertEquals(Stop.REJECTED, outcome.status());
    List<String> found = outcome.err().lines().filter(line -> line.contains(": error: ")).toList();
    assertEquals(outcome.err(), test.errors().size(), found.size());
    for (int i = 0; i < found.size(); i++) {
      checkMessage(test.errors().get(i), found.get(i));
    }
  }

  public static void check(String way, Run run, Outcome outcome) {
    assertEquals(way + " " + outcome.err(), run.output(), outcome.out());
    assertEquals(way + " " + outcome.err(), run.failure().isPresent(), outcome.status() != 0);
    if (run.failure().isPresent()) {
      checkMessage(run.failure().get(), outcome.err().lines().findFirst().orElse(""));
    }
  }

  private static void checkMessage(ExpectedFault mark, String message) {
    assertTrue(message + " should say: " + mark.words(), message.contains(mark.words()));
    assertTrue(
        message + " should be at line " + mark.line(),
        mark.line() == ExpectedFault.ANYWHERE || message.contains(".tau:" + mark.line() + ":"));
  }
}
