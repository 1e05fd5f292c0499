package tau.grader.process;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.After;
import org.junit.Before;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import tau.runtime.Stop;

/** Each way of confining, against commands that reach for a made-up course's files. */
@RunWith(Parameterized.class)
public class ConfinementTest {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 1024, 1);
  private static boolean bubblewrapWorks;

  @Rule public final TemporaryFolder temporary = new TemporaryFolder();
  @Parameterized.Parameter public String program;
  private Path course;
  private Confinement confinement = Confinement.NONE;

  @Parameterized.Parameters(name = "{0}")
  public static List<String> programs() {
    return List.of("bwrap", "setpriv");
  }

  @BeforeClass
  public static void tryBubblewrap() throws IOException {
    try (Confinement best = Confinement.find(List.of(), List.of())) {
      bubblewrapWorks = best instanceof Bubblewrap;
    } catch (Stop none) {
      assertTrue(none.getMessage(), none.getMessage().contains("--unconfined"));
    }
  }

  @Before
  public void makeCourse() throws IOException {
    boolean bubblewrap = program.equals("bwrap");
    boolean possible = bubblewrap ? bubblewrapWorks : UnprivilegedUser.isPossible();
    assumeTrue(possible || System.getenv("CI") != null);
    course = temporary.getRoot().toPath().toRealPath();
    Files.setPosixFilePermissions(course, PosixFilePermissions.fromString("rwxr-xr-x"));
    Files.writeString(Files.createDirectory(course.resolve("hidden")).resolve("a.tau"), "secret");
    Files.writeString(course.resolve("grades.csv"), "secret");
    Files.writeString(course.resolve("Io.class"), "shared");
    List<Path> secrets = List.of(course.resolve("hidden"), course.resolve("grades.csv"));
    confinement = bubblewrap ? new Bubblewrap(secrets, List.of()) : new UnprivilegedUser(secrets);
  }

  @After
  public void close() {
    confinement.close();
  }

  private static ProcessOutcome run(Sandbox sandbox, Spawner spawner, String script)
      throws IOException {
    try (Scratch logs = new Scratch()) {
      return Child.run(
          List.of("sh", "-c", script), sandbox.folder(), logs.folder(), LIMITS, spawner);
    }
  }

  private static String build(Sandbox sandbox, String script) throws IOException {
    return run(sandbox, sandbox.online(), script).output();
  }

  @Test
  public void aBuildWritesToItsOwnFolderAndHome() throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      Files.writeString(Files.createDirectory(sandbox.folder().resolve("src")).resolve("a"), "1");
      build(sandbox, "echo 2 >>src/a; echo 3 >~/b; echo 4 >\"$(mktemp)\" && echo 5 >>~/b");
      assertEquals(
          "12\n3\n5\n", run(sandbox, sandbox.offline(List.of()), "cat src/a ~/b").output());
    }
  }

  @Test
  public void testsAndMarksCannotBeReadEvenThroughALink() throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      Files.createSymbolicLink(sandbox.folder().resolve("link"), course.resolve("hidden"));
      String script = "cat link/a.tau; ls link/; cd " + course + " && cat hidden/* grades.csv";
      assertEquals("done\n", build(sandbox, script + "; echo done"));
    }
  }

  @Test
  public void aSharedFolderKeepsItsSecrets() throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      String script = "cd " + sandbox.share(course) + " && cat Io.class hidden/* grades.csv";
      assertEquals("shared", build(sandbox, script));
    }
  }

  @Test
  public void oneSubmissionCannotSeeAnother() throws IOException {
    try (Sandbox one = confinement.open();
        Sandbox other = confinement.open()) {
      assertEquals("mine\n", build(one, "echo mine >Main.java; cat Main.java"));
      assertEquals("done\n", build(other, "cat " + one.folder() + "/Main.java; echo done"));
    }
  }

  @Test
  public void nothingThatItWritesOutsideStays() throws IOException {
    Path stray = Path.of("/tmp", course.getFileName() + "-stray");
    try (Sandbox sandbox = confinement.open()) {
      Path shared = sandbox.share(course);
      String files = course + "/Io.class " + shared + "/Io.class " + course + "/new " + stray;
      assertEquals("changed\n", build(sandbox, "echo changed | tee " + files));
      assertEquals("shared", Files.readString(shared.resolve("Io.class")));
    }
    assertEquals("shared", Files.readString(course.resolve("Io.class")));
    assertFalse(Files.exists(course.resolve("new")) || Files.exists(stray));
  }

  @Test
  public void aProcessThatItLeavesIsFound() throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      ProcessOutcome outcome =
          run(sandbox, sandbox.offline(List.of()), "(while sleep 1; do :; done) &");
      assertEquals("left a process running", outcome.summary());
    }
  }

  @Test
  public void underBubblewrapOnlyABuildSharesTheNetwork() throws IOException {
    try (Sandbox sandbox = confinement.open()) {
      String ours = Files.readSymbolicLink(Path.of("/proc/self/ns/net")) + "\n";
      String script = "readlink /proc/self/ns/net";
      assertEquals(ours, build(sandbox, script));
      if (confinement instanceof Bubblewrap) {
        assertNotEquals(ours, run(sandbox, sandbox.offline(List.of()), script).output());
      }
    }
  }

  @Test
  public void onlyTheVariablesOfToolsAreInherited() {
    Map<String, String> environment =
        new HashMap<>(Map.of("CANVAS_TOKEN", "made-up", "JAVA_HOME", "/jdk"));
    Toolchains.restrict(environment, course);
    assertFalse(environment.containsKey("CANVAS_TOKEN"));
    assertEquals("/jdk", environment.get("JAVA_HOME"));
  }

  @Test
  public void theSecretsKeepTheirPermissions() throws IOException {
    Object before = Files.getPosixFilePermissions(course.resolve("hidden"));
    confinement.open().close();
    confinement.close();
    assertEquals(before, Files.getPosixFilePermissions(course.resolve("hidden")));
    assertTrue(Files.isReadable(course.resolve("hidden/a.tau")));
  }
}
