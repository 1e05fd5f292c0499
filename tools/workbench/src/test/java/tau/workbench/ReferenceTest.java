package tau.workbench;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.Test;
import tau.jasmin.code.Opcode;

/**
 * The instruction reference in the manual is the table's; {@code -Dgolden.update} writes it anew.
 */
public class ReferenceTest {
  private static final Path MANUAL = Path.of("docs/jasmin.md");
  private static final String HEAD =
      "| Instruction | Opcode | Stack | What it does |\n| --- | --- | --- | --- |\n";

  private static String row(Opcode opcode) {
    String written = (opcode.mnemonic() + " " + opcode.form().syntax()).strip();
    return "| `"
        + written
        + "` | "
        + opcode.code()
        + " | "
        + opcode.effect()
        + " | "
        + opcode.description()
        + " |\n";
  }

  @Test
  public void theManualIsCurrent() throws IOException {
    String manual = Files.readString(MANUAL);
    String current =
        manual.substring(0, manual.indexOf(HEAD))
            + HEAD
            + Stream.of(Opcode.values()).map(ReferenceTest::row).collect(Collectors.joining());
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(MANUAL, current);
    }
    assertEquals(current, Files.readString(MANUAL));
  }

  @Test
  public void theOpcodesAreTheJvms() throws ReflectiveOperationException {
    int compared = 0;
    for (var field : org.objectweb.asm.Opcodes.class.getFields()) {
      Opcode opcode = Opcode.named(field.getName().toLowerCase(Locale.ROOT));
      if (opcode != null) {
        assertEquals(field.getName(), field.getInt(null), opcode.code());
        compared++;
      }
    }
    assertEquals(157, compared);
  }
}
