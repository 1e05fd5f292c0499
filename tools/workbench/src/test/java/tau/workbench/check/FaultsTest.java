package tau.workbench.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.JasminSamples;
import tau.workbench.link.ClassPath;

/** Each faulty sample gets one message, at a line that is to blame, and each correct one none. */
public class FaultsTest {
  private static final ClassPath JDK = new ClassPath(List.of());

  static JasminProgram check(Path path) throws IOException {
    return JasminProgram.of(
        List.of(Source.of(path.getFileName().toString(), Files.readString(path))), JDK);
  }

  @Test
  public void namesTheLineOfEveryFault() throws IOException {
    List<String> rows = Files.readAllLines(JasminSamples.FAULTS.resolve("expected.tsv"));
    assertEquals(JasminSamples.in(JasminSamples.FAULTS).size(), rows.size() - 1);
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t");
      List<Diagnostic> found = check(JasminSamples.FAULTS.resolve(cells[0])).diagnostics();
      String shown = cells[0] + "\n" + DiagnosticPrinter.PLAIN.print(found);
      assertEquals(shown, 1, found.size());
      assertTrue(shown, List.of(cells[1].split(",")).contains("" + found.get(0).span().line()));
    }
  }

  @Test
  public void raisesNoFalseAlarm() throws IOException {
    for (Path path : JasminSamples.correct()) {
      assertEquals("", DiagnosticPrinter.PLAIN.print(check(path).diagnostics()));
    }
  }
}
