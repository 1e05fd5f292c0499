package tau.grader.watch;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.judge.Samples;

/** The watcher sees edits, and not what builds, compilers and editors leave. */
public class ProjectWatcherTest {
  @Rule public final TemporaryFolder temporary = new TemporaryFolder();

  @Test(timeout = 60_000)
  public void itSeesSavedAddedAndRemovedSources() throws IOException {
    Path project = temporary.getRoot().toPath();
    Path saved = Samples.write(project.resolve("src/Main.java"), "");
    Path removed = Samples.write(project.resolve("Tau.cup"), "");
    ProjectWatcher watcher = new ProjectWatcher(project);
    Path generated = Samples.write(project.resolve("src/Lexer.java"), "");
    watcher.overlookGenerated();

    Samples.write(generated, "made again");
    watcher.overlookGenerated();
    for (String litter : Set.of("build/Parser.java", "debug.log", "src/.#Main.java", "A.class")) {
      Samples.write(project.resolve(litter), "");
    }
    Samples.write(saved, "edited");
    Files.delete(removed);
    Path added = Samples.write(project.resolve("src/ast/Exp.java"), "");
    assertEquals(Set.of(saved, removed, added), watcher.await());
  }
}
