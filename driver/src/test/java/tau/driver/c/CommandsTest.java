package tau.driver.c;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.Outcome;
import tau.run.CCompiler;
import tau.runtime.Stop;

/** {@code tau build --target c}, {@code tau run --on c} and {@code tau show c}. */
public class CommandsTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path file(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private Path source(String text) throws IOException {
    return Files.writeString(file("test.tau"), text);
  }

  private Outcome build(Object source) {
    return Outcome.ofTau("build", "--target", "c", "-o", file("out"), source);
  }

  @Test
  public void buildWritesWhatShowPrints() throws IOException {
    assertEquals(Outcome.printing(""), build("examples/fact.tau"));
    assertEquals(
        Outcome.ofTau("show", "c", "examples/fact.tau").out(), Files.readString(file("out/Tau.c")));
  }

  @Test
  public void onlyAProgramThatAllocatesGetsTheCollector() throws IOException {
    assertFalse(Outcome.ofTau("show", "c", "examples/fact.tau").out().contains("collect(Place"));
    assertTrue(
        Outcome.ofTau("show", "c", source("fun f(n) = [n]")).out().contains("collect(Place"));
  }

  @Test
  public void numAndExternAreRefusedAtTheirLinesAndLeaveNoOldProgram() throws IOException {
    build("examples/fact.tau");
    Path source =
        source(
            """
            extern fun cbrt(Double): Double = "java.lang.Math.cbrt"
            fun main() = {
              print(cbrt(8));
              print([toNum(1)])
            }
            """);
    Outcome outcome = build(source);
    assertEquals(Stop.REJECTED, outcome.status());
    assertEquals(
        List.of(
            source + ":3:9: error: an extern needs the JVM, so this cannot be compiled to C",
            source + ":4:10: error: Num needs the JVM, so this cannot be compiled to C"),
        outcome.err().lines().filter(line -> line.contains("error")).toList());
    assertFalse(Files.exists(file("out/Tau.c")));
  }

  @Test
  public void aNumInsideADataTypeIsRefusedWhereThatIsUsed() throws IOException {
    Path source = source("type T = A | B(List(Num), T)\nfun main() =\n  print(A)");
    String message = build(source).err();
    assertTrue(message, message.startsWith(source + ":3:9: error: Num needs the JVM"));
  }

  @Test
  public void optionsThatMakeNoSenseAreUsageErrors() {
    assertEquals(Stop.USAGE, Outcome.ofTau("build", "--target=wasm", "examples/fact.tau").status());
    assertEquals(
        Stop.USAGE, Outcome.ofTau("build", "--target=c", "--jar", "examples/fact.tau").status());
  }

  @Test
  public void aMissingCompilerIsNamed() {
    CCompiler missing = new CCompiler(List.of(file("no-cc").toString()));
    Stop stop = assertThrows(Stop.class, () -> missing.compile(file("a.c"), file("a")));
    assertTrue(stop.getMessage(), stop.getMessage().contains("no-cc` cannot be started"));
  }

  @Test
  public void runReportsAFailureAsOnTheJvm() throws IOException {
    CheckedC.PLAIN.assumeAvailable();
    String source =
        source("fun part(n) = 1 / n\nfun f(a) = { print(a + 1); part(readInt()) }").toString();
    assertEquals(
        Outcome.ofTau("0", List.of("run", source, "-5")),
        Outcome.ofTau("0", List.of("run", "--on", "c", source, "-5")));
  }
}
