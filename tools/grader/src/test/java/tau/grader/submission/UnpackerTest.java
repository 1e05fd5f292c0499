package tau.grader.submission;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;
import static tau.grader.submission.Packing.tarGz;
import static tau.grader.submission.Packing.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import tau.grader.process.Executables;
import tau.grader.process.Folders;
import tau.grader.submission.Unpacker.Unpacked;

/** The project is found however it was handed in, and nothing outside the copy is touched. */
public class UnpackerTest {
  private static final String RIGHT = "#!/bin/sh\nright\n";

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  /** The files are those of a download that has one student. */
  private Unpacked unpack(String... files) throws IOException {
    Path download = Packing.files(folder.newFolder().toPath(), files);
    List<Submission> all = Downloads.in(download, List.of()).submissions();
    assertEquals(1, all.size());
    return Unpacker.unpack(
        all.get(0),
        new ProjectFinder(List.of("./compile")),
        folder.newFolder().toPath().toRealPath());
  }

  private void assertFound(String... files) throws IOException {
    Unpacked unpacked = unpack(files);
    assertEquals(RIGHT, Files.readString(unpacked.project().resolve("compile")));
    assertEquals(List.of(), unpacked.flags());
  }

  private String refusal(String... files) {
    return assertThrows(IOException.class, () -> unpack(files)).getMessage();
  }

  @Test
  public void theProjectIsFoundWhereverItLies() throws IOException {
    assertFound("s.tar.gz", tarGz("lab/compile", RIGHT));
    assertFound("s.ZIP", tarGz("compile", RIGHT));
    assertFound("s.zip", zip("report.pdf", "", "lab\\compile", RIGHT));
    assertFound("s/README.md", "", "s/a/b/compile", RIGHT, "s/report/Makefile", "all:");
    assertFound(
        "s/report.pdf", "", "s/report/Makefile", "all:", "s/lab.tgz", tarGz("compile", RIGHT));
    assertFound(
        "s.zip", zip("notes.txt", "", "x/in.tar.gz", tarGz("y.zip", zip("compile", RIGHT))));
    assertFound("s/compile", RIGHT, "s/lib/jasmin.zip", zip("build.xml", ""));
  }

  @Test
  public void whateverElseCouldBeTheProjectIsFlagged() throws IOException {
    String packed = zip("compile", RIGHT);
    assertEquals(
        List.of("starter was graded, and not final.zip"),
        unpack("s/starter/compile", "", "s/final.zip", packed).flags());
    assertEquals(
        List.of("the top folder was graded, and not lab3"),
        unpack("s/compile", "", "s/lab3/compile", RIGHT).flags());
    assertEquals(
        List.of("the top folder was graded, and not final.zip"),
        unpack("s_7_1_compile", "", "s_7_2_final.zip", packed).flags());
  }

  @Test
  public void aProjectThatMakesItsCommandIsKnownByItsBuildFile() throws IOException {
    Path made = unpack("s/doc/Makefile", "a.pdf:", "s/code/Makefile", "compile: a.c").project();
    assertTrue(made.endsWith("code"));
    Path maven = unpack("s/a.pdf", "", "s/p/pom.xml", "", "s/p/target/old.jar", "").project();
    assertEquals(List.of(Path.of("pom.xml")), Folders.contents(maven));
  }

  @Test
  public void theCopyIsMended() throws IOException {
    Path project =
        unpack(
                "s.zip",
                zip(
                    "my lab (1)/compile", "\u00ef\u00bb\u00bf#!/bin/sh\r\nright\r\n",
                    "my lab (1)/Makefile", "all:\r\n",
                    "my lab (1)/data.txt", "kept\r\n",
                    "my lab (1)/src/._Main.java", "",
                    "my lab (1)/src/Thumbs.db", "",
                    "__MACOSX/my lab (1)/compile", ""))
            .project();
    assertEquals("my_lab__1_", project.getFileName().toString());
    assertEquals("[Makefile, compile, data.txt]", Folders.contents(project).toString());
    assertEquals(RIGHT, Files.readString(project.resolve("compile")));
    assertEquals("all:\n", Files.readString(project.resolve("Makefile")));
    assertEquals("kept\r\n", Files.readString(project.resolve("data.txt")));
    assertTrue(Files.isExecutable(project.resolve("compile")));
  }

  @Test
  public void oldOutputGoesButALibraryStays() throws IOException {
    Path project =
        unpack("s/compile", "cat Lib.j Main.java", "s/Lib.j", "", "s/Main.j", "").project();
    Mending.dropOldOutput(project);
    assertEquals("[Lib.j, compile]", Folders.contents(project).toString());
  }

  @Test
  public void theLatestUploadToCanvasIsGraded() throws IOException {
    String old = zip("compile", "");
    assertFound("s_7_99_lab.zip", old, "s_LATE_7_100_lab-1.zip", zip("a/compile", RIGHT));
    assertFound("s_7_1_compile", "", "s_7_2_compile-1", RIGHT, "s_7_3_report.pdf", "");
    Unpacked renamed = unpack("s_7_1_lab.zip", old, "s_7_2_final.zip", zip("a/compile", RIGHT));
    assertEquals(RIGHT, Files.readString(renamed.project().resolve("compile")));
    assertEquals(List.of("final.zip was graded, and not lab.zip"), renamed.flags());
  }

  @Test
  public void whatCannotBeOpenedIsRefusedWithTheCause() throws IOException {
    assertEquals(
        "there is more than one project: new and old",
        refusal("s/old/compile", "", "s/new/compile", ""));
    assertEquals(
        "s.rar cannot be unpacked: it is not a zip, tar, tar.gz, tar.bz2, tar.xz or 7z",
        refusal("s.rar", "Rar!"));
    assertEquals(
        "s.zip cannot be unpacked: it is damaged, or was cut short",
        refusal("s.zip", zip("compile", RIGHT).substring(0, 50)));
    assertEquals(
        "s.zip cannot be unpacked: its entry ../x leads outside its folder",
        refusal("s.zip", zip("../x", "")));
    String nested = zip("compile", RIGHT);
    for (int depth = 0; depth < 4; depth++) {
      nested = zip("inner.zip", nested);
    }
    assertEquals("the archives lie more than 4 deep", refusal("s.zip", nested));
  }

  @Test
  public void nothingIsWrittenThroughALink() throws IOException {
    assumeFalse(Executables.WINDOWS);
    Path outside = Packing.files(folder.newFolder().toPath(), "x.sh", "kept\r\n", "._x", "");
    String tar = tarGz("compile", RIGHT, "x.sh", "-> " + outside + "/x.sh", "lib", "-> " + outside);
    Path project = unpack("s.tgz", tar).project();
    Mending.supply(Packing.files(folder.newFolder().toPath(), "x.sh", "", "lib/y", ""), project);
    assertFalse(Files.isSymbolicLink(project.resolve("lib")));
    assertEquals(
        "s.tgz cannot be unpacked: its entry a/b lies inside a link",
        refusal("s.tgz", tarGz("a", "-> " + outside, "a/b", "-> c")));
    unpack("s.tgz", tarGz("a", "-> " + outside, "a/b", "text"));
    assertEquals("[._x, x.sh]", Folders.contents(outside).toString());
    assertEquals("kept\r\n", Files.readString(outside.resolve("x.sh")));
  }
}
