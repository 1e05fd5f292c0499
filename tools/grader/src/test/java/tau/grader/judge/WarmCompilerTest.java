package tau.grader.judge;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.suite.Exercise;
import tau.grader.suite.TestReader;
import tau.source.Source;

/** Which tests a panel runs in a warm JVM, and which as a process. */
public class WarmCompilerTest {
  private static final Limits LIMITS = new Limits(Duration.ofMinutes(4), 1024, 1);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** Copies its source, which is Jasmin, and notes in a diary whether it ran warm. */
  public static final class Copying {
    private Copying() {}

    public static void main(String[] words) throws IOException {
      boolean warm = isWarm();
      Files.writeString(Path.of(System.getProperty("diary")), warm ? "w" : "P", CREATE, APPEND);
      String text = Files.readString(Path.of(words[0]));
      if (text.contains("; unhooks")) {
        Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
      }
      System.out.print(warm && text.contains("; differs") ? "" : text);
    }

    private static boolean isWarm() {
      return String.valueOf(System.getenv("JAVA_TOOL_OPTIONS")).contains("-javaagent");
    }
  }

  /** Whether each program passed, and then the compiler's diary. */
  private String judge(String... programs) throws IOException {
    Path diary = folder.getRoot().toPath().resolve("diary");
    String classPath = System.getProperty("java.class.path");
    List<String> command =
        List.of(Executables.java(), "-Ddiary=" + diary, "-cp", classPath, Copying.class.getName());
    Compiler compiler = new CommandCompiler(command, folder.newFolder().toPath(), LIMITS);
    Evidence evidence = new Evidence(folder.newFolder().toPath(), Path.of("kept"));
    List<Boolean> passed = new ArrayList<>();
    try (Panel panel = new Panel(compiler, List.of(), LIMITS)) {
      for (String program : programs) {
        Exercise exercise = Exercise.of("test", TestReader.read(Source.of("a.tau", program)));
        passed.add(panel.judge(exercise, evidence).passed());
      }
    }
    return passed + " " + Files.readString(diary);
  }

  @Test
  public void aPassIsWarmAndAFailureIsConfirmed() throws IOException {
    String right = Samples.doubling(2);
    String wrong = right.replace("imul", "isub");
    assertEquals(
        "[true, true, false, true] P" + "w" + "wP" + "w", judge(right, right, wrong, right));
  }

  @Test
  public void theProcessDecidesAndAfterSetbacksDoesAll() throws IOException {
    String right = Samples.doubling(2);
    assertEquals(
        "[true, true, true, true] P" + "wP" + "wP" + "P",
        judge(right, "; unhooks\n" + right, "; unhooks\n" + right, right));
  }

  @Test
  public void aFailureThatAProcessDoesNotRepeatCostsNothing() throws IOException {
    String right = Samples.doubling(2);
    assertEquals("[true, true] P" + "wPP", judge(right, "; differs\n" + right));
  }
}
