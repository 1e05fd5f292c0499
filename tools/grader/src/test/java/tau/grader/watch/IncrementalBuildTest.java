package tau.grader.watch;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.tools.ToolProvider;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** After an edit, the classes do what a whole build's would. */
public class IncrementalBuildTest {
  private static final String CODE =
      "class Code { static final int LIMIT = 1; static int base() { return 10; } }";

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();
  private Path project;
  private Path classes;
  private Path code;
  private IncrementalBuild build;

  @Before
  public void buildProject() throws IOException {
    project = temporary.getRoot().toPath().toRealPath();
    classes = Files.createDirectories(project.resolve("build/classes"));
    code = Files.writeString(project.resolve("Code.java"), CODE);
    String text = "public class Main { public static int answer = Code.LIMIT + Code.base(); }";
    Path main = Files.writeString(project.resolve("Main.java"), text);
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-d", "" + classes, "" + code, "" + main);
    build = IncrementalBuild.of(project, List.of(classes)).orElseThrow();
  }

  @After
  public void close() throws IOException {
    build.close();
  }

  private Optional<String> edit(String old, String replacement) throws IOException {
    return build.update(Set.of(Files.writeString(code, CODE.replace(old, replacement))));
  }

  private Object answer() throws IOException, ReflectiveOperationException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      return loader.loadClass("Main").getField("answer").get(null);
    }
  }

  @Test
  public void onlyAChangeThatOtherFilesCanSeeCompilesThem() throws Exception {
    Path main = Files.setLastModifiedTime(classes.resolve("Main.class"), FileTime.fromMillis(0));
    assertEquals(Optional.empty(), edit("return 10", "return 20"));
    assertEquals(21, answer());
    assertEquals(0, Files.getLastModifiedTime(main).toMillis());

    assertEquals(Optional.empty(), edit("LIMIT = 1", "LIMIT = 2"));
    assertEquals(12, answer());
  }

  @Test
  public void anErrorInAFileThatWasNotEditedIsFound() throws Exception {
    String errors = edit("class Code", "class Renamed").orElseThrow();
    assertTrue(errors, errors.contains("Main.java:1: error: cannot find symbol"));
    assertEquals(11, answer());
  }

  @Test
  public void otherEditsAndJarsAreLeftToTheProjectsBuild() throws IOException {
    assertTrue(build.covers(Set.of(code)));
    assertFalse(build.covers(Set.of(Files.writeString(project.resolve("New.java"), ""))));
    assertFalse(build.covers(Set.of(Files.writeString(project.resolve("Tau.cup"), ""))));
    assertFalse(build.covers(Set.of(project.resolve("Gone.java"))));
    assertEquals(Optional.empty(), IncrementalBuild.of(project, List.of(project.resolve("c.jar"))));
  }
}
