package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.host.SourceFiles;
import tau.jasmin.assemble.Assembler;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** The commands on {@code .j} and {@code .class} files, as a student would use them. */
public class JasminCommandsTest {
  private static final String MAIN =
      ".method public static main([Ljava/lang/String;)V\n.limit stack 3\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path write(String file, String name, String members) throws IOException {
    Path path = folder.getRoot().toPath().resolve(file);
    Files.createDirectories(path.getParent());
    return Files.writeString(
        path, ".class public " + name + "\n.super java/lang/Object\n" + members + ".end method\n");
  }

  private Path divider(String file) throws IOException {
    return write(
        file,
        "Divider",
        ".method public static into(I)I\n.limit stack 2\n.line 99\nbipush 12\niload_0\nidiv\nireturn\n");
  }

  private Path caller(int divisor) throws IOException {
    return write(
        "my café.j",
        "Caller",
        MAIN
            + "bipush "
            + divisor
            + "\ninvokestatic Divider/into(I)I\ninvokestatic tau/Runtime/print(I)V\nreturn\n");
  }

  @Test
  public void everyCorrectSamplePrintsItsOutput() throws IOException {
    for (String kind : List.of("fixed", "valid")) {
      try (Stream<Path> files =
          Files.list(Path.of("tools/workbench/src/test/resources/faults", kind))) {
        for (Path file : files.filter(each -> each.toString().endsWith(".j")).toList()) {
          String expected = Files.readString(Path.of(file.toString().replace(".j", ".out")));
          assertEquals(file.toString(), Outcome.printing(expected), Outcome.ofTau("run", file));
        }
      }
    }
  }

  @Test
  public void runsWithTheFilesBesideItAndIgnoresFaultyStrangers() throws IOException {
    divider("oddly named.j");
    write("Stranger.j", "Stranger", MAIN + "nonsense\n");
    assertEquals(Outcome.printing("3\n"), Outcome.ofTau("run", caller(4)));
    assertEquals(Outcome.printing("3\n"), Outcome.ofTau("run", "--on", "vm", caller(4)));
  }

  /** A course's run-time class is seldom public, and may call the program back. */
  @Test
  public void sharesItsPackageWithTheClassFilesBesideIt() throws IOException {
    String io =
        ".class Io\n.super java/lang/Object\n.method <init>()V\naload_0\n"
            + "invokespecial java/lang/Object/<init>()V\nreturn\n.end method\n"
            + ".method say()V\ninvokestatic Sub/three()I\ninvokestatic tau/Runtime/print(I)V\nreturn\n.end method\n";
    Files.write(folder.newFile("Io.class").toPath(), Assembler.assemble(io).bytes());
    String sub =
        ".class Sub\n.super Io\n.method <init>()V\naload_0\ninvokespecial Io/<init>()V\nreturn\n.end method\n"
            + ".method static three()I\niconst_3\nireturn\n.end method\n"
            + MAIN
            + "new Sub\ndup\ninvokespecial Sub/<init>()V\ninvokevirtual Io/say()V\nreturn\n.end method\n";
    Path file = Files.writeString(folder.newFile("Sub.j").toPath(), sub);
    assertEquals(Outcome.printing("3\n"), Outcome.ofTau("run", file));
    assertEquals(Outcome.printing("3\n"), Outcome.ofTau("run", "--on", "vm", file));
    assertEquals(0, Outcome.ofTau("trace", file).status());
  }

  @Test
  public void aRunWaitsForTheProgramsThreads() throws IOException {
    String late =
        """
        .class public Late
        .super java/lang/Thread
        .method public <init>()V
        aload_0
        invokespecial java/lang/Thread/<init>()V
        return
        .end method
        .method public run()V
        .limit stack 2
        ldc2_w 100
        invokestatic java/lang/Thread/sleep(J)V
        iconst_1
        invokestatic tau/Runtime/print(I)V
        return
        .end method
        """
            + MAIN
            + "new Late\ndup\ninvokespecial Late/<init>()V\ninvokevirtual Late/start()V\nreturn\n.end method\n";
    Path file = Files.writeString(folder.newFile("Late.j").toPath(), late);
    assertEquals(Outcome.printing("1\n"), Outcome.ofTau("run", file));
  }

  @Test
  public void anExceptionNamesTheJasminLines() throws IOException {
    Path divider = divider("Divider.j");
    Path caller = caller(0);
    Outcome outcome = Outcome.ofTau("run", caller);
    assertEquals(3, outcome.status());
    assertTrue(outcome.err(), outcome.err().startsWith(divider + ":8"));
    assertTrue(outcome.err(), outcome.err().contains("in main (" + caller + ":6)"));
  }

  @Test
  public void aMissingClassIsAWarningUntilTheClassPathHasIt() throws IOException {
    Path library = folder.newFolder("library").toPath();
    JasminProgram program =
        JasminProgram.of(
            List.of(SourceFiles.read(divider("elsewhere/D.j").toString())),
            new ClassPath(List.of()));
    Files.write(library.resolve("Divider.class"), program.assemble().get(0).bytes());
    Outcome without = Outcome.ofTau("check", caller(4));
    assertEquals(0, without.status());
    assertTrue(without.err(), without.err().contains("warning: cannot find the class `Divider`"));
    assertEquals(Outcome.printing(""), Outcome.ofTau("check", "--class-path", library, caller(4)));
    assertEquals(Outcome.printing("3\n"), Outcome.ofTau("run", "--class-path", library, caller(4)));
  }

  @Test
  public void aDoubleThatClassicJasminRoundsIsOnlyAWarning() throws IOException {
    String text =
        ".class public A\n.super java/lang/Object\n.method public static f()D\n.limit stack 2\nldc2_w 0.1\ndreturn\n.end method\n";
    Path file = Files.writeString(folder.newFile("A.j").toPath(), text);
    Outcome check = Outcome.ofTau("check", file);
    assertEquals(0, check.status());
    assertTrue(check.err(), check.err().contains("warning: classic Jasmin reads this double"));
    assertEquals("0.1\n", Outcome.ofTau("run", file).out());
  }

  @Test
  public void aFaultyFileIsReportedAndNotRun() {
    String file = "examples/jasmin/Faulty.j";
    assertEquals(Outcome.ofTau("check", file), Outcome.ofTau("run", file, "1"));
    Outcome json = Outcome.ofTau("check", "--format", "json", file, "examples/fact.tau");
    assertEquals(1, json.status());
    assertTrue(json.out(), json.out().contains("one path reaches `Else`"));
  }

  @Test
  public void aBuiltProgramRunsFromItsTextAndFromItsDisassembly() throws IOException {
    Path build = folder.newFolder("build").toPath();
    assertEquals(0, Outcome.ofTau("build", "--output", build, "examples/fact.tau").status());
    assertEquals(Outcome.printing("3628800\n"), Outcome.ofTau("run", build.resolve("Tau.j"), "10"));
    Path again =
        Files.writeString(
            folder.getRoot().toPath().resolve("Again.j"),
            Outcome.ofTau("disassemble", build.resolve("Tau.class")).out());
    assertEquals(Outcome.printing("120\n"), Outcome.ofTau("run", again, "5"));
    assertEquals(
        Outcome.ofTau("show", "cfg", "examples/fact.tau"),
        Outcome.ofTau("show", "cfg", build.resolve("Tau.j")));
  }
}
