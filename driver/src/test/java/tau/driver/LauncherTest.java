package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static tau.driver.Outcome.ofProcess;
import static tau.driver.Outcome.printing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** {@code ./tau} and {@code make run}, as processes. */
public class LauncherTest {
  private static final Path TAU = Path.of("tau").toAbsolutePath();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @BeforeClass
  public static void build() {
    assertTrue(ofProcess(TAU, "--version").out().matches("tau \\d+\\.\\d+\\.\\d+\n"));
  }

  @Test
  public void makeRunPrintsTheAnswerAloneAndStartsNoMaven() throws IOException {
    assertEquals(
        printing("3628800\n"),
        ofProcess(
            "env",
            "-u",
            "MAKELEVEL",
            "-u",
            "MAKEFLAGS",
            "make",
            "run",
            "PROG=fact.tau",
            "ARG=10",
            "MVN=false"));
    assertEquals(
        Outcome.ofTau("examples/fact.tau").out(), Files.readString(Path.of("build/Tau.j")));
  }

  @Test
  public void worksThroughALinkWithAccentsInAnAsciiLocale() {
    String script =
        """
        cd "$1" && ln -s "$2" link && name=$(printf 'caf\\303\\251 1') &&
        echo 'fun f(s) = s ++ show(length(s))' > "$name.tau" && LC_ALL=C ./link run "$name.tau" "$name"
        """;
    assertEquals(printing("café 16\n"), ofProcess("sh", "-c", script, "sh", folder.getRoot(), TAU));
  }

  @Test
  public void aProgramMayComeThroughAPipe() {
    String script = "echo 'fun f(x) = x + 1' | \"$0\" run /dev/stdin 2";
    assertEquals(printing("3\n"), ofProcess("sh", "-c", script, TAU));
  }

  @Test
  public void onlyWhatAProgramKeepsFillsTheHeap() throws IOException {
    String program =
        """
        var all = [1]
        fun main() = {
          each(range(0, 1000000), fn(i) -> { toNum(toDouble(i)); () });
          print("converted");
          while true do all := 1 :: all
        }
        """;
    Path file = Files.writeString(folder.newFile().toPath(), program);
    Outcome outcome = ofProcess("env", "JAVA_TOOL_OPTIONS=-Xmx64m", TAU, "run", file);
    assertEquals("converted\n", outcome.out());
    assertEquals(outcome.err(), 3, outcome.status());
    assertTrue(outcome.err(), outcome.err().contains("error: out of memory"));
  }

  @Test
  public void aClosedPipeLeavesNoScratchFolder() {
    String script =
        """
        export JAVA_TOOL_OPTIONS="-Djava.io.tmpdir='$1'"
        "$0" lab test --compiler false --lab 2 1-arithmetic/02 2-control 2>/dev/null | true
        ls -A "$1"
        """;
    assertEquals(printing(""), ofProcess("sh", "-c", script, TAU, folder.getRoot()));
  }

  @Test
  public void aClosedPipeEndsAnEndlessProgramQuietly() throws IOException {
    Path endless = Files.writeString(folder.newFile().toPath(), "fun f() = while true do print(1)");
    assertEquals(
        printing("1\n"), ofProcess("sh", "-c", "\"$0\" run \"$1\" | head -n 1", TAU, endless));
  }
}
