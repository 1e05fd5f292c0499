package tau.codegen;

import static org.junit.Assert.assertEquals;
import static tau.codegen.Compiled.plain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;

/** Each printer of a tree gives the text that is kept beside the program. */
public class StageTest {
  private static final Path FOLDER = Path.of("codegen/src/test/resources/stages");

  @Test
  public void printsEachTree() throws IOException {
    Compiled shapes = plain(Files.readString(FOLDER.resolve("shapes.tau")));
    for (Stage stage :
        List.of(
            Stage.RESOLVED,
            Stage.TYPES,
            Stage.MONO,
            Stage.MATCHES,
            Stage.OPTIMISED,
            Stage.CLOSURES)) {
      assertEquals(Files.readString(FOLDER.resolve(stage.word() + ".txt")), shapes.show(stage));
    }
  }
}
