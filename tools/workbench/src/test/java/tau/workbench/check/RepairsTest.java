package tau.workbench.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import tau.source.Diagnostic;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.JasminSamples;
import tau.workbench.Jvm;
import tau.workbench.link.ClassPath;

/**
 * Applying the fix of a message must remove the error, and the code must then do what was meant.
 */
public class RepairsTest {
  private static final ClassPath JDK = new ClassPath(List.of());
  private static final String HEAD = ".class public A|.super java/lang/Object|";

  private static JasminProgram check(String text) {
    return JasminProgram.of(List.of(Source.of("A.j", text)), JDK);
  }

  private static String fixed(String text, Diagnostic fault) {
    assertEquals(DiagnosticPrinter.PLAIN.print(List.of(fault)), 1, fault.fixes().size());
    return JasminSamples.fixed(text, fault.fixes().get(0));
  }

  /** The text after the fix of its only message, whose hint must hold some words. */
  private static JasminProgram repaired(String lines, String hint) {
    String text = lines.replace('|', '\n');
    List<Diagnostic> faults = check(text).diagnostics();
    String shown = DiagnosticPrinter.PLAIN.print(faults);
    assertEquals(shown, 1, faults.size());
    assertTrue(shown, String.join("\n", faults.get(0).notes()).contains(hint));
    String fixed = fixed(text, faults.get(0));
    JasminProgram program = check(fixed);
    assertEquals(shown + fixed, "", DiagnosticPrinter.PLAIN.print(program.diagnostics()));
    return program;
  }

  /** Repairs {@code static f}, and calls it. The limit on the stack is the least for the fault. */
  private static void assertRepair(
      String hint, String descriptor, String body, Object expected, Object... arguments)
      throws Exception {
    String text =
        HEAD + ".method public static f" + descriptor + "|.limit locals 6|" + body + "|.end method";
    Class<?> type = Jvm.loader(repaired(text, hint).assemble()).loadClass("A");
    assertEquals(body, expected, type.getDeclaredMethods()[0].invoke(null, arguments));
  }

  @Test
  public void mixedArithmeticWidensTheNarrowerOperand() throws Exception {
    assertRepair(
        "`i2d` before this line, then use `ddiv`",
        "(DI)D",
        ".limit stack 3|dload_0|iload_2|idiv|dreturn",
        3.75,
        7.5,
        2);
    assertRepair(
        "`i2d` after line 6", "(ID)D", ".limit stack 3|iload_0|dload_1|ddiv|dreturn", 2.8, 7, 2.5);
    assertRepair(
        "`i2l`",
        "(JI)J",
        ".limit stack 4|lload_0|iload_2|iadd|lreturn",
        (1L << 40) + 1,
        1L << 40,
        1);
    assertRepair("`l2f`", "(JF)F", ".limit stack 4|lload_0|fload_2|lmul|freturn", 1.5f, 3L, 0.5f);
    assertRepair("`ldc2_w 0.1d`", "(D)D", ".limit stack 4|dload_0|ldc 0.1|dmul|dreturn", 0.1, 1.0);
  }

  @Test
  public void whatFollowsDecidesBetweenTheOperandsAndTheInstruction() throws Exception {
    assertRepair("use `idiv`", "(II)I", ".limit stack 2|iload_0|iload_1|ddiv|ireturn", 3, 7, 2);
    assertRepair("`i2d`", "(II)D", ".limit stack 2|iload_0|iload_1|ddiv|dreturn", 3.5, 7, 2);
    assertRepair(
        "change line 10",
        "(DI)D",
        ".limit stack 3|dload_0|iload_2|iadd|iload_2|imul|dreturn",
        5.0,
        0.5,
        2);
  }

  @Test
  public void aCopyOfTheWidenedValueIsLeftAlone() throws Exception {
    assertRepair(
        "`i2d`", "(ID)D", ".limit stack 3|iload_0|dup|istore_3|dload_1|dsub|dreturn", 6.5, 7, 0.5);
  }

  @Test
  public void comparisonsWidenToo() throws Exception {
    String jump =
        ".limit stack 4|lload_0|iconst_5|if_icmpge Yes|iconst_0|ireturn|Yes:|iconst_1|ireturn";
    assertRepair("`lcmp` and `ifge Yes`", "(J)Z", jump, true, 1L << 32);
    String zero = ".limit stack 2|dload_0|iflt Yes|iconst_0|ireturn|Yes:|iconst_1|ireturn";
    assertRepair("`dcmpg`", "(D)Z", zero, true, -0.5);
    assertRepair("`dcmpg`", "(D)Z", zero, false, Double.NaN);
  }

  @Test
  public void aStoreOrLoadSuitsTheOtherUsesOfItsLocal() throws Exception {
    assertRepair("`i2l`", "(I)J", ".limit stack 2|iload_0|lstore_1|lload_1|lreturn", 7L, 7);
    assertRepair("use `istore_1`", "(I)I", ".limit stack 2|iload_0|lstore_1|iload_1|ireturn", 7, 7);
    assertRepair("read it with `dload_0`", "(D)D", ".limit stack 2|iload_0|dreturn", 0.5, 0.5);
    assertRepair("then convert it with `i2d`", "(I)D", ".limit stack 2|dload_0|dreturn", 7.0, 7);
  }

  @Test
  public void aResultIsConvertedToTheDescriptorsType() throws Exception {
    assertRepair("`i2l`, then use `lreturn`", "(I)J", ".limit stack 1|iload_0|ireturn", 7L, 7);
    assertRepair("use `dreturn`", "(D)D", ".limit stack 2|dload_0|ireturn", 0.5, 0.5);
  }

  @Test
  public void anOverloadIsOfferedOnlyIfItsResultSuits() throws Exception {
    String abs = ".limit stack 2|iload_0|invokestatic java/lang/Math/abs(D)D|";
    assertRepair("`i2d`", "(I)D", abs + "dreturn", 7.0, -7);
    assertRepair("`abs(I)I`", "(I)I", abs + "ireturn", 7, -7);
  }

  @Test
  public void aStaticMethodCalledOnAnObjectGetsOneMessage() throws Exception {
    String call = "iload_1|invokevirtual java/lang/Math/abs(I)I|ireturn";
    String descriptor = "(Ljava/lang/Object;I)I";
    assertRepair("`invokestatic", descriptor, ".limit stack 2|" + call, 7, null, -7);
    assertRepair("remove the object", descriptor, ".limit stack 2|aload_0|" + call, 7, null, -7);
    assertRepair(
        "`invokevirtual",
        "()I",
        ".limit stack 1|ldc \"abc\"|invokestatic java/lang/String/length()I|ireturn",
        3);
  }

  @Test
  public void aValueLeftBehindIsBlamedForTheLimit() throws Exception {
    String body =
        ".limit stack 2|iload_0|invokestatic java/lang/Math/abs(I)I|iload_0|iload_0|iadd|ireturn";
    assertRepair("put `pop` after line 7", "(I)I", body, 14, 7);
    assertRepair("`.limit stack 2`", "(I)I", ".limit stack 1|iload_0|iload_0|iadd|ireturn", 14, 7);
    assertRepair("`.limit stack 2`", "(I)I", "iload_0|iload_0|iadd|ireturn", 14, 7);
  }

  @Test
  public void aConstructorIsRecognisedUnderAnotherName() throws Exception {
    for (String name : List.of("A", "init", "<init", "init>")) {
      String text =
          HEAD
              + ".method public "
              + name
              + "()V|aload_0|invokespecial java/lang/Object/<init>()V|return|.end method";
      Class<?> type = Jvm.loader(repaired(text, "write `<init>`").assemble()).loadClass("A");
      assertEquals(type, type.getConstructor().newInstance().getClass());
    }
    String call =
        ".limit stack 2|new java/util/Stack|dup|invokespecial java/util/Stack/Stack()V|areturn";
    assertRepair("write `<init>`", "()Ljava/lang/Object;", call, List.of());
  }

  @Test
  public void everyMissingSemicolonOfADescriptorIsPutBack() {
    Map.of(
            "(LALB)Z",
            "(LA;LB;)Z",
            "(LNodeI)LNode",
            "(LNode;I)LNode;",
            "(LHTMLParser)V",
            "(LHTMLParser;)V",
            "(LAB)V",
            "(LA;B)V",
            "(Ljava/lang/StringLjava/util/List;)V",
            "(Ljava/lang/String;Ljava/util/List;)V",
            "([Ljava/lang/String[I)V",
            "([Ljava/lang/String;[I)V")
        .forEach(
            (written, meant) -> {
              String text =
                  (HEAD + ".method native f" + written + "|.end method").replace('|', '\n');
              assertEquals(
                  text.replace(written, meant), fixed(text, check(text).diagnostics().get(0)));
            });
  }

  @Test
  public void aMissingClassIsNotTakenForOneThatLacksItsMembers() throws Exception {
    for (String use : List.of("new Game/List", "invokestatic List/cons()V")) {
      String text = HEAD + ".method static f()V|.limit stack 1|" + use + "|return|.end method";
      String shown = DiagnosticPrinter.PLAIN.print(check(text.replace('|', '\n')).diagnostics());
      assertTrue(shown, shown.contains("cannot find") && !shown.contains("java/util"));
    }
    String body =
        ".limit stack 2|new StringBuilder|dup|invokespecial StringBuilder/<init>()V|invokevirtual StringBuilder/length()I|ireturn";
    assertRepair("`java/lang/StringBuilder`", "()I", body, 0);
  }

  @Test
  public void oneFixMendsEveryRoundedDouble() throws Exception {
    assertRepair(
        "1 more number", "()D", ".limit stack 4|ldc2_w 3.14|ldc2_w 0.1|dadd|dreturn", 3.14 + 0.1);
  }

  @Test
  public void everyFixOfASampleLeavesItSound() throws IOException {
    int fixes = 0;
    for (Path path : JasminSamples.in(JasminSamples.FAULTS)) {
      String text = Files.readString(path);
      Diagnostic fault = check(text).diagnostics().get(0);
      if (!fault.fixes().isEmpty()) {
        fixes++;
        assertEquals(
            path.toString(),
            "",
            DiagnosticPrinter.PLAIN.print(check(fixed(text, fault)).diagnostics()));
      }
    }
    assertTrue("only " + fixes, fixes >= 25);
  }
}
