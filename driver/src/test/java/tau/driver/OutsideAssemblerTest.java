package tau.driver;

import static org.junit.Assert.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.suite.Run;
import tau.grader.suite.TestCase;

/**
 * The classic route: the installed {@code jasmin} on our {@code .j}, and then {@code java Driver}.
 */
public class OutsideAssemblerTest {
  /** Between them, these hold every name and constant that the assemblers treat differently. */
  private static final List<String> AWKWARD = List.of("/names/", "/numbers/", "/values/");

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void runsEveryExample() throws IOException {
    Tools.require("jasmin");
    for (TestCase test : TestPrograms.all()) {
      String name = test.source().name();
      boolean wanted = name.startsWith("examples") || AWKWARD.stream().anyMatch(name::contains);
      if (wanted && !test.mustBeRejected()) {
        check(test, folder.newFolder());
      }
    }
  }

  private void check(TestCase test, File build) throws IOException {
    String name = test.source().name();
    assertEquals(Outcome.printing(""), Outcome.ofTau("build", "-o", build, name));
    List<String> assemble = new ArrayList<>(List.of("jasmin"));
    for (File file : build.listFiles()) {
      if (file.getName().endsWith(".j")) {
        assemble.add(file.getName());
      } else if (file.getName().startsWith("Tau")) {
        Files.delete(file.toPath());
      }
    }
    assertEquals(name, "", Outcome.of(new ProcessBuilder(assemble).directory(build)).err());
    for (Run run : test.runs()) {
      List<String> java = new ArrayList<>(List.of(Outcome.JAVA, "-cp", build.toString(), "Driver"));
      java.addAll(run.arguments());
      Path input = Files.writeString(folder.newFile().toPath(), run.input());
      ProgramsTest.check(
          name, run, Outcome.of(new ProcessBuilder(java).redirectInput(input.toFile())));
    }
  }
}
