package tau.driver.manual;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.Test;
import tau.driver.Outcome;
import tau.driver.Tools;

/** The chapter that adds a loop is a patch, and must fit. {@code .ci/try-for-loop} builds it. */
public class ForLoopChapterTest {
  @Test
  public void eachOfItsChangesApplies() {
    assumeFalse("the reader has made them", Files.exists(Path.of("examples/for.tau")));
    Tools.require("git");
    assertEquals(
        Outcome.printing(""),
        Outcome.ofProcess("git", "apply", "--check", "book-notes/12-a-for-loop.md"));
  }
}
