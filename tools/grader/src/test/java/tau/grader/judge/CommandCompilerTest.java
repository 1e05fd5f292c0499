package tau.grader.judge;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.process.Executables;
import tau.grader.process.Limits;
import tau.grader.process.ProcessOutcome;

/** Compilers that misbehave, as real processes. */
public class CommandCompilerTest {
  private static final boolean LINUX = Files.exists(Path.of("/proc/self/environ"));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private Path project;

  @Before
  public void makeProject() throws IOException {
    assumeFalse(Executables.WINDOWS);
    project = folder.newFolder("my project").toPath();
  }

  private ProcessOutcome compile(String script, int millis) throws IOException {
    assertTrue(Samples.write(project.resolve("compile"), script).toFile().setExecutable(true));
    Limits limits = new Limits(Duration.ofMillis(millis), 30, 1);
    Desk desk = new Desk(folder.getRoot().toPath().resolve("desk"));
    desk.clear();
    return new CommandCompiler(List.of("./compile"), project, limits)
        .compile(Path.of("/a b/program.tau"), desk);
  }

  private ProcessOutcome compile(String commands) throws IOException {
    return compile("#!/bin/sh\n" + commands, 30_000);
  }

  @Test
  public void relativePathsWorkAndNewFilesGoWithTheTest() throws IOException {
    Samples.write(project.resolve("build/data"), "built\n");
    String script = "cat build/data; echo \"$1\" >>state; cat \"$(dirname \"$0\")/state\"";
    assertEquals("built\n/a b/program.tau\n", compile(script).output());
    assertEquals("built\n/a b/program.tau\n", compile(script).output());
    assertFalse(Files.exists(project.resolve("state")));
  }

  @Test
  public void readingInputDoesNotHang() throws IOException {
    assertTrue(compile("cat").succeeded());
  }

  @Test
  public void floodingIsStopped() throws IOException {
    assertEquals("printed more than 1 MB", compile("yes").summary());
    assertEquals("printed more than 1 MB", compile("yes >&2").summary());
  }

  @Test
  public void aHangingCompilerIsKilledWithItsChildren() throws IOException {
    ProcessOutcome outcome = compile("#!/bin/sh\nsleep 60 & echo $!; wait", 400);
    assertEquals("did not finish in 0.4 s", outcome.summary());
    assertGone(outcome.output());
  }

  @Test
  public void anOrphanIsFoundAndKilled() throws IOException {
    assumeTrue(LINUX);
    ProcessOutcome outcome = compile("(while sleep 1; do :; done) & echo $!");
    assertEquals("left a process running", outcome.summary());
    assertGone(outcome.output());
  }

  @Test
  public void eatingMemoryIsStopped() throws IOException {
    assumeTrue(LINUX);
    ProcessOutcome outcome = compile("(head -c 60000000 /dev/zero; sleep 60) | tail");
    assertEquals("used more than 30 MB of memory", outcome.summary());
  }

  @Test
  public void aScriptWithWindowsLineEndsIsNamedAsSuch() throws IOException {
    assertEquals(
        "./compile has Windows line ends (CRLF); save it with LF",
        compile("#!/bin/sh\r\n", 30_000).errors());
  }

  /** A process that has died but is not yet reaped has no command. */
  private static void assertGone(String pid) {
    assertFalse(
        ProcessHandle.of(Long.parseLong(pid.strip())).flatMap(p -> p.info().command()).isPresent());
  }
}
