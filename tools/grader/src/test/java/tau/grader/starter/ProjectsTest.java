package tau.grader.starter;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.process.Folders;
import tau.runtime.Stop;

/** What each kind of project holds. `.ci/try-ladder` builds and runs the solutions. */
public class ProjectsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aSolutionAddsChangesAndDeletesFiles() throws IOException {
    Map<String, String> three = Starter.sources(3);
    Map<String, String> four = Starter.sources(4);
    assertTrue(three.containsKey("src/Fun.java") && !four.containsKey("src/Fun.java"));
    assertTrue(!three.containsKey("src/Type.java") && four.containsKey("src/Type.java"));
    assertTrue(!three.get("Tau.flex").contains("true") && four.get("Tau.flex").contains("true"));
  }

  @Test
  public void aClassroomHasTheHandoutsAndTheSuitesButNoLaterSolution() throws IOException {
    Path project = folder.getRoot().toPath();
    Starter.writeForClassroom(project, 2);
    String workflow = Files.readString(project.resolve(".github/workflows/classroom.yml"));
    assertTrue(workflow, workflow.contains("make test LAB=3\n"));
    assertTrue(Files.exists(project.resolve("labs/9-optimisation/tests/instructions.tsv")));
    assertTrue(Files.exists(project.resolve("lib/licences/LGPL-2.txt")));
    assertFalse(Files.exists(project.resolve("src/Checker.java")));
    assertFalse(Files.exists(project.resolve("labs/solutions")));

    List<Path> pages =
        Folders.contents(project).stream().filter(file -> file.toString().endsWith(".md")).toList();
    assertEquals(12, pages.size());
    for (Path page : pages) {
      String prose = Files.readString(project.resolve(page)).replaceAll("(?s)```.*?```|`.*?`", "");
      for (MatchResult link :
          Pattern.compile("]\\((?!https:)([^)#]+)").matcher(prose).results().toList()) {
        assertTrue(
            page + ": " + link.group(1),
            Files.exists(project.resolve(page).resolveSibling(link.group(1))));
      }
    }
  }

  @Test
  public void aFileIsNoPlaceForAProject() throws IOException {
    Path file = folder.newFile().toPath();
    assertThrows(Stop.class, () -> Starter.write(file, 0));
    assertThrows(IOException.class, () -> Starter.write(file.resolve("inside"), 0));
  }

  @Test
  public void aHiddenFileThatIsThereIsKept() throws IOException {
    Path ignore = Files.writeString(folder.getRoot().toPath().resolve(".gitignore"), "mine");
    Starter.write(folder.getRoot().toPath(), 0);
    assertEquals("mine", Files.readString(ignore));
  }
}
