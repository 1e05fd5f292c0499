package tau.driver;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** {@code tau assemble} in the place of {@code jasmin}. */
public class AssembleCommandTest {
  private static final String BODY =
      """
      .super java/lang/Object
      .method public static f(I)I
      .limit stack 2
      .var 0 is count I
      .line 99
      iconst_1
      iload_0
      idiv
      ireturn
      .end method
      """;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path(String name) {
    return folder.getRoot().toPath().resolve(name);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(path(name), text);
  }

  private Outcome assemble(Object... words) {
    return Outcome.ofTau(
        Stream.concat(Stream.of("assemble", "-d", path("out")), Stream.of(words)).toArray());
  }

  private String placeOfFailure(String name) throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {path("out").toUri().toURL()})) {
      var method = loader.loadClass(name).getMethod("f", int.class);
      Exception thrown = assertThrows(Exception.class, () -> method.invoke(null, 0));
      StackTraceElement top = thrown.getCause().getStackTrace()[0];
      return top.getFileName() + ":" + top.getLineNumber();
    }
  }

  @Test
  public void aClassGoesWhereItsNameSaysWithItsOwnDebugInformation() throws Exception {
    Path file = write("1st file.j", ".class public shop.Till\n" + BODY);
    assertEquals(
        Outcome.printing("Generated: " + path("out/shop/Till.class") + "\n"), assemble(file));
    assertEquals("1st file.j:99", placeOfFailure("shop.Till"));
    assertTrue(
        Outcome.ofTau("disassemble", path("out/shop/Till.class")).out().contains("0: count"));
    assertEquals(
        0, assemble(write("A.j", ".source A.cc\n.class public A\n" + BODY), "-g").status());
    assertEquals("A.cc:10", placeOfFailure("A"));
  }

  @Test
  public void aClassIsNotWrittenThroughALink() throws Exception {
    Path file = write("A.j", ".class public A\n" + BODY);
    Files.createSymbolicLink(Files.createDirectory(path("out")).resolve("A.class"), file);
    assertEquals(0, assemble(file).status());
    assertEquals(".class public A\n" + BODY, Files.readString(file));
    assertEquals("A.j:99", placeOfFailure("A"));
  }

  @Test
  public void aFaultyFileLosesItsClassAndTheOthersAreWritten() throws IOException {
    Path first = write("First.j", ".class public A\n" + BODY);
    Path second = write("B.j", ".class public B\n" + BODY);
    assertEquals(0, assemble(first, second).status());
    write("First.j", ".class public A\n" + BODY.replace("idiv", "ddiv\nnonsense"));
    assertEquals(1, assemble(first, second).status());
    assertEquals(List.of("B.class"), List.of(path("out").toFile().list()));
    assertEquals(1, assemble(write("B.j", "")).status());
    assertEquals(List.of(), List.of(path("out").toFile().list()));
  }

  @Test
  public void aStaleClassInTheOutputFolderStopsNothing() throws IOException {
    Path old = write("Old.j", ".class public B\n.super java/lang/Object\n");
    assertEquals(0, assemble(old).status());
    Files.delete(old);
    Path user = write("A.j", ".class public A\n" + BODY.replace("idiv", "invokestatic B/g(II)I"));
    assertEquals(0, assemble(user).status());
  }

  @Test
  public void aClassThatTwoFilesDeclareGetsAWarningWithBothPlaces() throws Exception {
    Path first = write("One.j", ".class public A\n" + BODY);
    Path second = write("Two.j", ".class public A\n" + BODY);
    Outcome outcome = assemble(first, second);
    assertEquals(0, outcome.status());
    assertTrue(
        outcome.err(),
        outcome.err().startsWith(second + ":1:1: warning: the class `A` is declared twice"));
    assertTrue(outcome.err(), outcome.err().contains("in " + first + ":\n  1 | .class public A"));
    assertEquals("Two.j:99", placeOfFailure("A"));
    assertEquals("", assemble(first, path("./One.j")).err());
  }

  @Test
  public void classesAreFoundOnTheClassPathVariable() throws IOException {
    Path library = write("B.j", ".class public B\n" + BODY);
    assertEquals(0, assemble(library).status());
    Files.delete(library);
    Path user =
        write("A.j", ".class public A\n" + BODY.replace("idiv", "pop\ninvokestatic B/f(I)I"));
    assertTrue(Outcome.ofTau("check", user).err().contains("cannot find the class `B`"));
    String toolkit = System.getProperty("java.class.path");
    ProcessBuilder check =
        new ProcessBuilder(
            Outcome.JAVA, "-cp", toolkit, Main.class.getName(), "check", user.toString());
    check.environment().put("CLASSPATH", path("missing") + File.pathSeparator + path("out"));
    assertEquals(Outcome.printing(""), Outcome.of(check));
  }

  @Test
  public void anotherEncodingCanBeNamed() throws IOException {
    String text = ".class A\n.super java/lang/Object\n.field static s Ljava/lang/String; = \"é\"\n";
    Path file = Files.writeString(path("A.j"), text, StandardCharsets.ISO_8859_1);
    assertEquals(1, assemble(file).status());
    assertEquals(0, assemble("-e", "latin1", file).status());
    assertTrue(Outcome.ofTau("disassemble", path("out/A.class")).out().contains("\"\\u00e9\""));
    assertEquals(2, assemble("-e", "no such", file).status());
    assertEquals(0, Outcome.ofTau("assemble", "-version").status());
  }
}
