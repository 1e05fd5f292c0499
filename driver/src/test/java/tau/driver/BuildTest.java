package tau.driver;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static tau.driver.Outcome.JAVA;
import static tau.driver.Outcome.ofProcess;
import static tau.driver.Outcome.ofTau;
import static tau.driver.Outcome.printing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** What {@code tau build} writes runs with nothing but {@code java}. */
public class BuildTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path build;

  @Before
  public void nameTheFolder() {
    build = folder.getRoot().toPath().resolve("my build");
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.getRoot().toPath().resolve(name), text);
  }

  @Test
  public void driverCallsTheEntryAndSaysWhatItExpects() {
    assertEquals(printing(""), ofTau("build", "-o", build, "examples/fact.tau"));
    assertEquals(printing("3628800\n"), ofProcess(JAVA, "-cp", build, "Driver", 10));
    assertEquals(
        new Outcome(2, "", "error: f(Int) expects 1 argument but was given no arguments\n"),
        ofProcess(JAVA, "-cp", build, "Driver"));
  }

  @Test
  public void aUsersOwnClassCallsTheProgram() throws IOException {
    ofTau(
        "build", "-o", build, file("p.tau", "val base = 5 fun f(x) = { print(\"é\"); x + base }"));
    Path java =
        file(
            "Mine.java",
            "class Mine { public static void main(String[] a) { System.out.println(Tau.f(10)); } }");
    String path = build.toString();
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-cp", path, "-d", path, java.toString()));
    assertEquals(printing("é\n15\n"), ofProcess(JAVA, "-cp", build, "Mine"));
  }

  @Test
  public void aJarUnderAnotherNameRunsAndIsTheSameEachTime() throws IOException {
    Object[] command = {
      "build", "--jar", "--class", "course.Fact", "-o", build, "examples/fact.tau"
    };
    ofTau(command);
    byte[] first = Files.readAllBytes(build.resolve("Fact.jar"));
    ofTau(command);
    assertArrayEquals(first, Files.readAllBytes(build.resolve("Fact.jar")));
    assertEquals(printing("120\n"), ofProcess(JAVA, "-jar", build.resolve("Fact.jar"), 5));
    assertEquals(printing("120\n"), ofProcess(JAVA, "-cp", build, "Driver", 5));
  }

  @Test
  public void anExternCallsTauThatWasCompiledSeparately() throws IOException {
    ofTau("build", "--class", "Lib", "-o", build, file("lib.tau", "fun half(x) =\n  10 / x"));
    Path main = file("main.tau", "extern fun half(Int): Int = \"Lib.half\"\nfun f(x) = half(x)");
    assertEquals(printing("5\n"), ofTau("run", "--class-path", build, main, 2));
    ofTau("build", "--class-path", build, "-o", build, main);
    assertEquals(
        new Outcome(
            3,
            "",
            "lib.tau:2: error: division by zero\n  in half (lib.tau:2)\n  in f (main.tau:2)\n"),
        ofProcess(JAVA, "-cp", build, "Driver", 0));
  }

  @Test
  public void aFailureNamesAFileThatJasminCannot() throws IOException {
    file("b.tau", "\nfun g'(x) = charAt(\"\", x)");
    ofTau("build", "-o", build, file("1 a.tau", "import \"b.tau\"\n\nfun f(x) = g'(x)"));
    assertEquals(
        "b.tau:2: error: index 0 is out of range for length 0\n  in g' (b.tau:2)\n  in f (1 a.tau:3)\n",
        ofProcess(JAVA, "-cp", build, "Driver", 0).err());
  }

  @Test
  public void endlessRecursionIsReportedAndAMillionCallsAreNot() throws IOException {
    ofTau("build", "-o", build, file("deep.tau", "fun f(n) = if n == 0 then 0 else 1 + f(n - 1)"));
    assertEquals(printing("1000000\n"), ofProcess(JAVA, "-cp", build, "Driver", 1000000));
    Outcome endless = ofProcess(JAVA, "-cp", build, "Driver", -1);
    assertEquals(3, endless.status());
    assertTrue(endless.err(), endless.err().startsWith("deep.tau:1: error: out of stack"));
  }

  @Test
  public void aFailedBuildLeavesNoOldProgramAndKeepsTheUsersFiles() throws IOException {
    ofTau("build", "--jar", "-o", build, "examples/closures.tau");
    Files.writeString(build.resolve("Tau$Notes.j"), "mine");
    Files.writeString(build.resolve("Tau.j"), "edited");
    assertEquals(1, ofTau("build", "-o", build, file("bad.tau", "fun f(x) =")).status());
    assertFalse(Files.exists(build.resolve("Tau.class")));
    assertFalse(Files.exists(build.resolve("Tau.jar")));
    assertFalse(Files.exists(build.resolve("Tau$Fn$Int.class")));
    assertEquals("mine", Files.readString(build.resolve("Tau$Notes.j")));
    assertEquals("edited", Files.readString(build.resolve("Tau.j")));
  }

  @Test
  public void aFileThatTheUserEditedOrLinkedIsMovedAside() throws IOException {
    ofTau("build", "-o", build, "examples/fact.tau");
    Path listing = build.resolve("Tau.j");
    for (String edit : List.of("1", "2")) {
      Files.writeString(listing, edit);
      String err = ofTau("run", "-o", build, "examples/fact.tau", 3).err();
      assertTrue(err, err.contains("so it is now " + listing + ".saved-" + edit));
      assertEquals(edit, Files.readString(build.resolve("Tau.j.saved-" + edit)));
    }
    assertEquals(printing(""), ofTau("build", "-o", build, "examples/closures.tau"));

    Path mine = file("mine.c", "mine");
    Files.createSymbolicLink(build.resolve("Tau.c"), mine);
    Files.createSymbolicLink(build.resolve(".Tau.c.written"), mine);
    assertEquals(0, ofTau("build", "--target", "c", "-o", build, "examples/fact.tau").status());
    assertEquals("mine", Files.readString(mine));
    assertEquals("mine", Files.readString(build.resolve("Tau.c.saved-1")));
  }

  /** The list of a build's files is a stored format: a CRC-32 and a name on each line. */
  @Test
  public void theListOfAnEarlierReleaseIsHonoured() throws IOException {
    Files.createDirectories(build);
    Files.writeString(build.resolve(".Tau.written"), "352441c2 Tau.j\n352441c2 Tau$Old.j\n");
    Files.writeString(build.resolve("Tau.j"), "abc");
    Files.writeString(build.resolve("Tau$Old.j"), "abc");
    assertEquals(printing(""), ofTau("build", "-o", build, "examples/fact.tau"));
    assertFalse(Files.exists(build.resolve("Tau$Old.j")));
  }

  @Test
  public void aFileInTheWayIsNamed() throws IOException {
    Path inTheWay = file("out", "");
    assertEquals(
        new Outcome(1, "", "error: " + inTheWay + ": a file of that name is in the way\n"),
        ofTau("build", "-o", inTheWay, "examples/fact.tau"));
  }
}
