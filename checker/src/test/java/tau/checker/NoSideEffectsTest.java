package tau.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Test;
import tau.source.Host;

/** The front end reaches the world only through its {@link Host}. */
public class NoSideEffectsTest {
  private static final List<String> FORBIDDEN =
      List.of(
          "java/io/FileInputStream",
          "java/io/FileOutputStream",
          "java/io/FileReader",
          "java/nio/file/Files",
          "java/io/PrintStream",
          "java/lang/Thread",
          "java/lang/reflect/",
          "java/lang/ClassLoader",
          "getResource",
          "getCanonical",
          "exists");

  @Test
  public void noClassOpensAFileStartsAThreadPrintsOrReflects() throws IOException {
    for (String module : List.of("lang", "lexer", "parser", "checker")) {
      try (Stream<Path> all = Files.walk(Path.of(module, "target", "classes"))) {
        List<Path> classes = all.filter(path -> path.toString().endsWith(".class")).toList();
        assertFalse(classes.isEmpty());
        for (Path file : classes) {
          String text = Files.readString(file, ISO_8859_1);
          assertEquals(
              file.toString(), List.of(), FORBIDDEN.stream().filter(text::contains).toList());
        }
      }
    }
  }
}
