package tau.workbench.disassemble;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.print.Listing;
import tau.runtime.RuntimeClasses;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Rejection;
import tau.source.Source;
import tau.workbench.Jvm;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** Disassembles what javac wrote, and puts it together again. */
public class DisassemblerTest {
  private static Disassembler.Result disassemble(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return Disassembler.disassemble("X.class", in.readAllBytes(), false);
    }
  }

  @Test
  public void everyClassOfJUnitGoesRoundWithoutAFalseAlarm() throws Exception {
    Path hamcrest = Jvm.jarOf(Class.forName("org.hamcrest.Matcher"));
    List<Source> texts = new ArrayList<>();
    Jvm.classesIn(Jvm.jarOf(Test.class))
        .forEach(
            (name, bytes) ->
                texts.add(
                    Source.of(name + ".j", Disassembler.disassemble(name, bytes, false).text())));
    JasminProgram program = JasminProgram.of(texts, new ClassPath(List.of(hamcrest)));
    List<Diagnostic> faults =
        program.diagnostics().stream()
            .filter(
                each ->
                    !each.message()
                        .matches(
                            "classic Jasmin (gives this long field|cannot write an interface).*"))
            .toList();
    assertEquals("", DiagnosticPrinter.PLAIN.print(faults));

    Map<String, byte[]> classes = Jvm.classesIn(hamcrest);
    List<Assembler.Assembled> assembled = program.assemble();
    assembled.forEach(each -> classes.put(each.name(), each.bytes()));
    ClassLoader loader = Jvm.loader(classes);
    assertTrue(assembled.size() > 300);
    for (Assembler.Assembled each : assembled) {
      assertEquals("", Jvm.objection(loader, each.name()));
    }
  }

  static final class Sample {
    static int fact(int x) {
      return x == 0 ? 1 : x * fact(x - 1);
    }

    static Runnable lambda() {
      return () -> {};
    }
  }

  @Test
  public void showsTheStackInTermsOfTheSource() throws IOException {
    String text = Listing.of(disassemble(Sample.class).type()).text();
    assertTrue(text, text.contains("isub                            ; [x, x - 1]\n"));
    assertTrue(text, text.contains("imul                            ; [x * fact(x - 1)]\n"));
  }

  @Test
  public void marksWhatJasminCannotExpress() throws IOException {
    Disassembler.Result result = disassemble(Sample.class);
    assertEquals(
        List.of("in lambda: Jasmin cannot express invokedynamic"),
        result.warnings().stream().map(Diagnostic::message).toList());
    assertTrue(Listing.of(result.type()).text().contains("; [run()] (not in Jasmin)"));
  }

  record Point(int x) {}

  @Test
  public void warnsOfNestsAndRecords() throws IOException {
    String warnings = DiagnosticPrinter.PLAIN.print(disassemble(Point.class).warnings());
    assertTrue(warnings, warnings.contains("private members are no longer shared"));
    assertTrue(warnings, warnings.contains("the components of a record"));
  }

  @Test
  public void aDamagedClassIsPrintedOrRefused() {
    byte[] whole = RuntimeClasses.bytesOf("tau/runtime/Quoting");
    int refused = 0;
    for (int i = 0; i < whole.length; i++) {
      byte[] damaged = whole.clone();
      damaged[i] = 0;
      try {
        assertTrue(Disassembler.disassemble("X.class", damaged, false).text().contains(".super"));
      } catch (Rejection rejection) {
        refused++;
      }
    }
    assertTrue(refused > 0);
  }

  @Test
  public void refusesWhatIsNoClassFile() {
    assertThrows(Rejection.class, () -> Disassembler.disassemble("X.class", new byte[0], false));
    assertThrows(
        Rejection.class,
        () -> Disassembler.disassemble("X.class", "no class at all".getBytes(UTF_8), false));
  }
}
