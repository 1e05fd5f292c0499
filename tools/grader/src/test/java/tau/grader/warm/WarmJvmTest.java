package tau.grader.warm;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.process.Child;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;
import tau.grader.process.Sandbox;
import tau.grader.process.Spawner;

/** A warm JVM gives what a process gives, or nothing. */
public class WarmJvmTest {
  private static final Limits LIMITS = new Limits(Duration.ofMinutes(4), 1024, 1);
  private static final String INPUT = "a line of input\n";

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();
  private Path folder;
  private Path source;

  @Before
  public void makeFolder() throws IOException {
    folder = temporary.newFolder("my project").toPath();
    source = folder.resolve("program.tau");
  }

  private static List<String> command(String file) {
    String classPath = System.getProperty("java.class.path");
    String main = Quirky.class.getName();
    return List.of(Executables.java(), "-Xmx32m", "-cp", classPath, main, "--flag", file);
  }

  private WarmJvm start(Limits limits) throws IOException {
    return new WarmJvm(command(WarmJvm.SOURCE), folder, List.of(folder), limits, Sandbox.NONE);
  }

  private Optional<ProcessOutcome> warm(WarmJvm jvm, String quirk) throws IOException {
    return jvm.compile(Files.writeString(source, quirk), INPUT, 0);
  }

  private ProcessOutcome asProcess(String quirk) throws IOException {
    Path logs = temporary.newFolder().toPath();
    Files.writeString(logs.resolve(Child.INPUT), INPUT);
    Files.writeString(source, quirk);
    return Child.run(command(source.toString()), folder, logs, LIMITS, Spawner.UNCONFINED);
  }

  @Test
  public void eachRunInOneJvmIsLikeAProcess() throws IOException {
    List<String> quirks =
        List.of(
            "changes settings",
            "exits",
            "exits in a thread",
            "closes its output",
            "reads its input",
            "leaves a thread",
            "leaves a daemon",
            "flushes in a hook",
            "crashes",
            "prints \u03bb");
    try (WarmJvm jvm = start(LIMITS)) {
      for (String quirk : quirks) {
        assertEquals(quirk, Optional.of(asProcess(quirk)), warm(jvm, quirk));
        assertTrue(quirk, jvm.isReusable());
      }
      assertEquals(warm(jvm, "names its loader"), warm(jvm, "names its loader"));
      assertTrue(warm(jvm, "writes a file").isPresent());
      assertEquals("made", Files.readString(folder.resolve("out.j")));
    }
  }

  @Test
  public void classesWhoseInitialisersVaryAreLoadedForEachRun() throws IOException {
    List<List<String>> pairs =
        List.of(
            List.of("initialises late", "initialises later"),
            List.of("prints a banner", "prints a banner"),
            List.of("keeps its output", "keeps its output"));
    try (WarmJvm jvm = start(LIMITS)) {
      for (int build = 0; build < pairs.size(); build++) {
        String second = pairs.get(build).get(1);
        jvm.compile(Files.writeString(source, pairs.get(build).get(0)), INPUT, build);
        Optional<ProcessOutcome> again =
            jvm.compile(Files.writeString(source, second), INPUT, build);
        assertEquals(second, Optional.of(asProcess(second)), again);
      }
    }
  }

  @Test
  public void whatItCannotDoIsLeftToAProcess() throws IOException {
    for (String quirk :
        List.of("recurses", "eats memory", "halts", "exits by reference", "starts a process")) {
      try (WarmJvm jvm = start(LIMITS)) {
        assertEquals(quirk, Optional.empty(), warm(jvm, quirk));
        assertFalse(quirk, jvm.isReusable());
      }
    }
    try (WarmJvm jvm = start(LIMITS.withTime(Duration.ofSeconds(1)))) {
      assertEquals(Optional.empty(), warm(jvm, "loops"));
    }
  }
}
