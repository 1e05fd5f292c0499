package tau.workbench.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.Test;
import tau.jasmin.assemble.Assembler;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.JasminSamples;
import tau.workbench.Jvm;
import tau.workbench.link.ClassPath;

/**
 * Pins whole messages. In {@code messages.txt} each case is a title, a Jasmin text and what the
 * checker says of it; {@code -Dgolden.update} writes the file anew.
 */
public class JasminMessagesTest {
  private static final Path CASES = JasminSamples.FAULTS.resolveSibling("messages.txt");
  private static final ClassPath JDK = new ClassPath(List.of());

  private static List<Diagnostic> check(String text) {
    return JasminProgram.of(List.of(Source.of("A.j", text)), JDK).diagnostics();
  }

  private static String method(String body) {
    return ".class A\n.super java/lang/Object\n.method static f()V\n.limit stack 2\n"
        + body
        + "return\n.end method\n";
  }

  @Test
  public void messagesAreAsRecorded() throws IOException {
    String recorded = Files.readString(CASES);
    StringBuilder actual = new StringBuilder();
    Matcher each = Pattern.compile("(?ms)^=== [^\n]*\n(.*?)^---\n").matcher(recorded);
    while (each.find()) {
      actual.append(each.group()).append(DiagnosticPrinter.PLAIN.print(check(each.group(1))));
    }
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(CASES, actual);
    }
    assertEquals(Files.readString(CASES), actual.toString());
  }

  @Test
  public void saysHowFarPastALimitTheCodeIs() {
    assertEquals(
        "this method takes 70001 bytes of code, and the JVM allows 65535",
        check(method("nop\n".repeat(70_000))).get(0).message());
    assertEquals(
        "this jump spans 40003 bytes, and `goto` reaches only 32767",
        check(method("goto End\n" + "nop\n".repeat(40_000) + "End:\n")).get(0).message());
    assertEquals(
        "this string takes 66000 bytes, and a class file allows 65535",
        check(method("ldc \"" + "é".repeat(33_000) + "\"\n")).get(0).message());
  }

  @Test
  public void anAccessWordCannotNameAClass() {
    assertEquals(
        "`native` is an access word, so it cannot name a class",
        check(".class public native\n.super java/lang/Object\n").get(0).message());
    assertEquals(1, check(".class public 'native'\n.super java/lang/Object\n").size());
    assertEquals(List.of(), check(".class public swap\n.super java/lang/Object\n"));
  }

  @Test
  public void aSubroutineNeedsSomewhereToReturnTo() {
    String text = method("Last:\n").replace("return\n", "return\njsr Last\n");
    assertEquals(
        "this `jsr` has no instruction after it to return to", check(text).get(0).message());
  }

  @Test
  public void followsTheJvmInItsOddRules() {
    String first = ".catch all from A to B using H\nH:\ngoto H\nA:\nnop\nB:\n";
    assertEquals(
        "a handler cannot be the first instruction of its method",
        check(method(first)).get(0).message());
    String halfMade =
        ".catch all from A to B using H\nnew java/lang/Object\ndup\nastore_0\nA:\ninvokespecial java/lang/Object/<init>()V\nB:\nreturn\nH:\naload_0\n";
    assertEquals(
        "local 0 holds different types on different paths to here",
        check(method(halfMade)).get(0).message());
    String twoDepths =
        ".limit locals 2\njsr In\njsr Out\nreturn\nOut:\nastore_0\njsr In\nret 0\nIn:\nastore_1\nret 1\n";
    assertEquals(
        "this `ret` can be reached from outside its subroutine",
        check(method(twoDepths)).get(0).message());
  }

  @Test
  public void aLoopDoesNotHideAFault() {
    String loop = "iconst_1\nanewarray A\nAgain:\niconst_0\naaload\ngoto Again\n";
    assertEquals(
        "`aaload` needs an array of references, but finds an Object",
        check(method(loop)).get(0).message());
  }

  @Test
  public void namesTheCauseOfAFileThatIsNotUtf8() {
    for (var charset : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)) {
      assertEquals(
          "this file is in UTF-16",
          check(new String(method("").getBytes(charset), UTF_8)).get(0).message());
    }
  }

  /** Whatever the damage, there are messages or there is a class that the JVM takes. */
  @Test
  public void survivesDamagedText() throws Exception {
    List<String> texts = new ArrayList<>();
    for (Path path : JasminSamples.correct()) {
      texts.add(Files.readString(path));
    }
    List<String> words =
        List.of(
            (String.join(" ", texts)
                    + Files.readString(CASES).replaceAll("(?ms)^---\n.*?(?=^===)", ""))
                .split("\\s+"));
    String marks = " \n\n;:=\"'\\[]()/.$-+0L<é";
    Random random = new Random(Long.getLong("fuzz.seed", 1));
    for (int i = 0; i < Integer.getInteger("fuzz.mutants", 1000); i++) {
      StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        int at = random.nextInt(text.length());
        switch (random.nextInt(4)) {
          case 0 -> text.delete(at, at + 1 + random.nextInt(random.nextBoolean() ? 2 : 30));
          case 1 -> text.insert(at, marks.charAt(random.nextInt(marks.length())));
          case 2 ->
              text.insert(text.indexOf(" ", at) + 1, words.get(random.nextInt(words.size())) + " ");
          default ->
              text.insert(
                  text.indexOf("\n", at) + 1, words.get(random.nextInt(words.size())) + "\n");
        }
      }
      try {
        assertSoundOrExplained(text.toString());
      } catch (RuntimeException e) {
        throw new AssertionError(text.toString(), e);
      }
    }
  }

  private static void assertSoundOrExplained(String text) throws ClassNotFoundException {
    JasminProgram program = JasminProgram.of(List.of(Source.of("A.j", text)), JDK);
    String messages = DiagnosticPrinter.PLAIN.print(program.diagnostics());
    List<Assembler.Assembled> classes = program.hasErrors() ? List.of() : program.assemble();
    for (Assembler.Assembled each : messages.isEmpty() ? classes : List.<Assembler.Assembled>of()) {
      assertEquals(text, "", Jvm.objection(Jvm.loader(classes), each.name()));
    }
  }
}
