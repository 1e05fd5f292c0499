package tau.workbench.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.link.ClassFiles;
import tau.workbench.link.ClassPath;

/** A class that cannot be loaded is named where it is needed, with its file and the cause. */
public class NeighbourRulesTest {
  private static final String SHAPE =
      ".interface public Shape\n.super java/lang/Object\n.method abstract area()I\n.end method\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private Source write(String name, String text) throws IOException {
    return SourceFiles.read(Files.writeString(path(name), text).toString());
  }

  private Source square() throws IOException {
    return write(
        "Square.j", ".class abstract Square\n.super java/lang/Object\n.implements Shape\n");
  }

  private static void assertOnly(String words, Source... files) {
    List<Diagnostic> faults =
        JasminProgram.among(List.of(files), new ClassPath(List.of())).diagnostics();
    String shown = DiagnosticPrinter.PLAIN.print(faults);
    assertEquals(shown, 1, faults.size());
    assertTrue(shown, faults.get(0).message().contains(words));
  }

  @Test
  public void aFaultyJasminFile() throws IOException {
    Source shape = write("Shape.j", SHAPE);
    assertOnly(shape.name() + " has an error", square());
    assertOnly("must be `public abstract`", square(), shape);
    Source below = write("Tile.j", ".class abstract Tile\n.super Square\n");
    assertOnly("`Square` cannot be loaded without `Shape`", below);
  }

  @Test
  public void aSupertypeThatIsMissing() throws IOException {
    square();
    assertOnly(
        "without `Shape`, which cannot be found", write("Tile.j", ".class Tile\n.super Square\n"));
  }

  @Test
  public void aClassFileThatTheJvmRefuses() throws IOException {
    Files.write(path("Shape.class"), Assembler.assemble(SHAPE).bytes());
    assertOnly("Shape.class is refused by the JVM", square());
    byte[] sound = Assembler.assemble(SHAPE.replace("abstract", "public abstract")).bytes();
    sound[7] = (byte) (ClassFiles.newestVersion() + 1);
    Files.write(path("Shape.class"), sound);
    assertOnly("Shape.class was built for Java " + (Runtime.version().feature() + 1), square());
    Files.write(path("Shape.class"), Arrays.copyOf(sound, 30));
    assertOnly("Shape.class is damaged", square());
  }
}
