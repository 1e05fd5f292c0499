package tau.workbench.read;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.Test;
import tau.jasmin.print.Listing;
import tau.source.Source;
import tau.workbench.JasminSamples;

/** Reads correct files, in every form in which people save them. */
public class JasminReaderTest {
  private static String printed(String text) {
    JasminFile file = JasminReader.read(Source.of("A.j", text));
    assertEquals(List.of(), file.diagnostics());
    return file.classes().stream()
        .map(type -> Listing.of(type).text())
        .collect(Collectors.joining());
  }

  @Test
  public void whatIsPrintedReadsBackTheSame() throws IOException {
    for (Path path : JasminSamples.correct()) {
      String once = printed(Files.readString(path));
      assertEquals(once, printed(once));
    }
  }

  @Test
  public void theWayAFileWasSavedChangesNothing() throws IOException {
    String clean = Files.readString(JasminSamples.FAULTS.resolve("valid/BothSwitches.j"));
    for (String saved :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace('\n', '\r'),
            "\uFEFF" + clean,
            clean.strip(),
            clean.replace("    ", "\t"),
            clean.replace("    ", "\u00A0"),
            "; caf\uFFFD\n" + clean)) {
      assertEquals(printed(clean), printed(saved));
    }
  }

  @Test
  public void readsSeveralClassesFromOneText() throws IOException {
    String first = Files.readString(JasminSamples.FAULTS.resolve("valid/WideSlots.j"));
    String second =
        ".source B.java\n" + Files.readString(JasminSamples.FAULTS.resolve("valid/Subroutine.j"));
    assertEquals(printed(first) + printed(second), printed(first + second));
  }
}
