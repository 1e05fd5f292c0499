package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.driver.Outcome.ofTau;
import static tau.driver.Outcome.printing;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.driver.commands.Commands;

/** Help, options and exit statuses. */
public class CommandLineTest {
  private static final String FACT = "examples/fact.tau";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private static void assertEnds(int status, String message, Outcome outcome) {
    assertEquals(outcome.err(), status, outcome.status());
    assertEquals("", outcome.out());
    assertTrue(outcome.err(), outcome.err().contains(message));
  }

  @Test
  public void everyCommandIsListedAndHasHelpWithAnExample() {
    String overview = ofTau("--help").out();
    for (String command : Commands.NAMES) {
      assertTrue(command, overview.contains("\n  " + command + " "));
      Outcome help = ofTau(command, "--help");
      assertEquals(0, help.status());
      assertTrue(help.out(), help.out().contains("Example:\n  tau " + command));
    }
  }

  @Test
  public void wrongUsageExitsWithTwo() {
    assertEnds(2, "Usage:", ofTau());
    assertEnds(2, "did you mean build?", ofTau("biuld", FACT));
    assertEnds(2, "did you mean `tau lab test`?", ofTau("test"));
    assertEnds(2, "if -O is an option, put it before", ofTau("run", FACT, 5, "-O"));
    assertEnds(2, "did you mean --jar?", ofTau("build", "--jra", FACT));
    assertEnds(2, "FILE is missing", ofTau("run"));
    assertEnds(2, "did you mean --count?", ofTau("run", "--cuont", FACT));
    assertEnds(2, "write: tau run examples/fact.tau 10", ofTau(FACT, 10));
    assertEnds(2, "the command comes before its options", ofTau("-O", "run", FACT, 10));
    assertEnds(2, "Tau.j is Jasmin already", ofTau("build", "Tau.j"));
    assertEnds(2, "--output needs a value", ofTau("build", "-o"));
    assertEnds(2, "cannot name the class", ofTau("--class", "pop", FACT));
    assertEnds(2, "did you mean types?", ofTau("show", "type", FACT));
    assertEnds(2, "f(Int) expects an Int", ofTau("run", FACT, "ten"));
    assertEnds(2, "f(Int) expects an Int", ofTau("run", FACT, "3000000000"));
  }

  @Test
  public void anUnreadableFileExitsWithOne() {
    assertEnds(
        1, "none.tau: error: cannot read this file: there is no such file", ofTau("none.tau"));
    assertEnds(1, "did you mean examples/fact.tau?", ofTau("run", "examples/fact"));
    assertEnds(1, "it is a folder", ofTau("run", "examples"));
  }

  @Test
  public void allAfterTheFileGoesToTheProgram() throws IOException {
    assertEquals(printing("57\n"), ofTau("run", "examples/scopes.tau", 47));
    assertEquals(printing("5\n"), ofTau("run", "examples/scopes.tau", -5));
    Path exits = Files.writeString(folder.newFile().toPath(), "fun f(n) = { write(n); exit(n) }");
    assertEquals(new Outcome(7, "7", ""), ofTau("run", exits, 7));
  }

  @Test
  public void aFileOfAnyNameIsOneClassAndIsNamedInItsTrace() throws IOException {
    for (String name : List.of("07-first try.tau", "pop", "a$b.tau")) {
      Path file = Files.writeString(folder.newFile(name).toPath(), "fun f'(n) = 1 / n");
      assertEquals(1, ofTau(file).out().lines().filter(line -> line.startsWith(".class")).count());
      assertEnds(3, "  in f' (" + name + ":1)", ofTau("run", file, 0));
      assertEnds(2, "f'(Int) expects", ofTau("run", file));
    }
  }

  @Test
  public void aTraceNamesEachLocalFunctionAsItWasWritten() throws IOException {
    String program = "fun Go(n) = {\nfun _a(x) = { fun B(y) = 1 / y;\n1 + B(x) };\n1 + _a(n) }";
    Path file = Files.writeString(folder.newFile("t.tau").toPath(), program);
    assertEnds(3, "  in B (t.tau:2)\n  in _a (t.tau:3)\n  in Go (t.tau:4)", ofTau("run", file, 0));
  }

  @Test
  public void aTypeInLowerCaseIsRefused() throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), "fun f(x: double): double = x / 2");
    assertEnds(1, "1:10: error: there is no type `double`", ofTau("check", file));
    assertTrue(ofTau("run", file, 5).err().contains("did you mean `Double`?"));
  }

  @Test
  public void optionsMayFollowTheFileWhereNoProgramRuns() {
    assertEquals(printing("[]\n"), ofTau("check", FACT, "--format", "json"));
    assertEquals(ofTau("-O", FACT), ofTau(FACT, "-O"));
  }

  @Test
  public void checkReportsOnEveryFileOfAClass() {
    Stream<String> files = IntStream.range(0, 100).mapToObj(i -> "none" + i + ".tau");
    Outcome outcome = ofTau(Stream.concat(Stream.of("check"), files).toArray());
    assertEquals(100, outcome.err().lines().filter(line -> line.contains("error:")).count());
  }

  @Test
  public void checkReportsAFaultInASharedImportOnce() throws IOException {
    Path lib = Files.writeString(folder.newFile("lib.tau").toPath(), "fun g() = yy");
    Path main = Files.writeString(folder.newFile("main.tau").toPath(), "import \"lib.tau\"");
    assertEquals(ofTau("check", lib), ofTau("check", lib, main));
  }

  @Test
  public void checkReportsAsJson() throws IOException {
    Path wrong = Files.writeString(folder.newFile("w.tau").toPath(), "fun f(x) =\n  yy");
    Outcome outcome = ofTau("check", "--format", "json", FACT, wrong);
    JsonObject only =
        JsonParser.parseString(outcome.out()).getAsJsonArray().get(0).getAsJsonObject();
    assertEquals(1, outcome.status());
    assertEquals("`yy` is not defined", only.get("message").getAsString());
    assertEquals(2, only.get("line").getAsInt());
    assertEquals(5, only.get("endColumn").getAsInt());
  }
}
