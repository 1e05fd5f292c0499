package tau.explorer;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;
import tau.driver.Tools;

/** Writes pages, for {@code explorer.test.js} to point at and step through in Chromium. */
public class BrowserTest {
  private static final String FOLDER = "tools/explorer/src/test/browser/";

  @Rule public final TemporaryFolder pages = new TemporaryFolder();

  @Test
  public void thePagesWork() throws IOException {
    Tools.require("chromium");
    Tools.require("node");
    boolean installed = Files.isDirectory(Path.of("tools/node_modules/playwright-core"));
    assertTrue(
        "the npm packages must be installed in CI", installed || System.getenv("CI") == null);
    assumeTrue("`make tools/node_modules` has not been run", installed);

    write("fact", "examples/fact.tau", "3");
    write("cut", "--max-steps", "10", "examples/fact.tau", "3");
    write("failure", "examples/division.tau", "0");
    write("tour", "--max-steps", "500", "examples/tour/main.tau");
    write("faulty", "examples/jasmin/Faulty.j");
    write("countdown", "examples/jasmin/Countdown.j");
    write("markup", FOLDER + "markup.tau");
    write("mistyped", FOLDER + "mistyped.tau");
    Outcome outcome = Outcome.ofProcess("node", FOLDER + "explorer.test.js", pages.getRoot());
    assertEquals(outcome.out() + outcome.err(), 0, outcome.status());
  }

  private void write(String name, String... words) {
    String page = pages.getRoot().toPath().resolve(name + ".html").toString();
    List<String> line = new ArrayList<>(List.of("explore", "-o", page));
    line.addAll(List.of(words));
    assertEquals("wrote " + page + "\n", Outcome.ofTau("", line).out());
  }
}
