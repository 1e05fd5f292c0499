package tau.editor;

import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.rules.TemporaryFolder;
import tau.host.FileHost;

/** Gives each test a server, and an empty folder as its workspace. */
public abstract class EditorSession {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  Editor editor;

  @Before
  public void start() throws IOException {
    editor = Editor.initialised(folder.getRoot().toPath().toRealPath(), FileHost.DEFAULT);
  }

  @After
  public void stop() throws IOException {
    editor.close();
  }

  void save(String file, String text) throws IOException {
    Path path = folder.getRoot().toPath().resolve(file);
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
  }

  static void assertHas(Object whole, String... parts) {
    for (String part : parts) {
      assertTrue(part + " is not in " + whole, whole.toString().contains(part));
    }
  }
}
