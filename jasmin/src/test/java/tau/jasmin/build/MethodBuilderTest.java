package tau.jasmin.build;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static tau.jasmin.code.Opcode.GOTO;
import static tau.jasmin.code.Opcode.IFEQ;
import static tau.jasmin.code.Opcode.IRETURN;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.junit.Test;
import tau.jasmin.assemble.Assembler;
import tau.jasmin.code.Capacity;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.ClassRef;
import tau.jasmin.code.Code;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.Instruction;
import tau.jasmin.code.MethodDef;
import tau.jasmin.code.Names;
import tau.jasmin.code.Opcode;
import tau.jasmin.print.Listing;
import tau.runtime.MemoryLoader;
import tau.source.Span;

/** Builds methods, and looks at their listing or runs what Jasmin makes of it. */
public class MethodBuilderTest {
  private static final int STATIC = Modifier.PUBLIC | Modifier.STATIC;

  private static MethodBuilder method(String descriptor) {
    return new MethodBuilder("Tau", STATIC, "f", descriptor, "", Span.NONE);
  }

  private static ClassDef classOf(MethodDef method, FieldDef... fields) {
    return new ClassDef(
        Modifier.PUBLIC,
        "Tau",
        ClassRef.OBJECT,
        List.of(),
        List.of(fields),
        List.of(method),
        "",
        "",
        Span.NONE);
  }

  private static Object run(ClassDef type, Object... arguments) throws Exception {
    var assembled = Assembler.assemble(Listing.of(type).text());
    var loader =
        new MemoryLoader(
            Map.of(assembled.name(), assembled.bytes()), ClassLoader.getPlatformClassLoader());
    return loader.loadClass("Tau").getDeclaredMethods()[0].invoke(null, arguments);
  }

  @Test
  public void printsTheStackBesideEachInstruction() throws Exception {
    MethodBuilder code =
        new MethodBuilder("Tau", STATIC, "f", "(I)I", "f : (Int) -> Int", Span.NONE);
    String otherwise = code.newLabel("Else");
    String end = code.sameNumber("End");
    code.nameSlot(0, "x");
    code.comment("if x then");
    code.line(2);
    code.load("I", 0);
    code.jump(IFEQ, otherwise);
    code.line(3);
    code.load("I", 0);
    code.load("I", 0);
    code.push(1);
    code.emit(Opcode.ISUB);
    code.describe("x - 1");
    code.emit(Opcode.INVOKESTATIC, "Tau", "f", "(I)I");
    code.emit(Opcode.IMUL);
    code.describe("x * f (x - 1)");
    code.jump(GOTO, end);
    code.place(otherwise);
    code.line(3);
    code.push(1);
    code.place(end);
    code.describe("if\nx");
    code.emit(Opcode.NOP);
    code.emit(IRETURN);
    MethodDef method = code.finish();
    Listing listing = Listing.of(classOf(method));
    assertEquals(
        """
        .class public Tau
        .super java/lang/Object

        ; f : (Int) -> Int
        .method public static f(I)I
            .limit locals 1                 ; 0: x
            .limit stack 3
            ; if x then
            .line 2
            iload_0                         ; [x]
            ifeq Else1                      ; []
            .line 3
            iload_0                         ; [x]
            iload_0                         ; [x, x]
            iconst_1                        ; [x, x, 1]
            isub                            ; [x, x - 1]
            invokestatic Tau/f(I)I          ; [x, int]
            imul                            ; [x * f (x - 1)]
            goto End1
        Else1:
            iconst_1                        ; [1]
        End1:
            nop                             ; [if x]
            ireturn
        .end method
        """,
        listing.text());
    assertEquals(10, listing.line(method, 3));
    assertEquals(3628800, run(classOf(method), 10));
  }

  @Test
  public void everyConstantSurvivesJasmin() throws Exception {
    List<Object> constants =
        List.of(
            -2,
            -1,
            5,
            6,
            127,
            128,
            -129,
            32767,
            32768,
            Integer.MIN_VALUE,
            0L,
            1L,
            2L,
            1L << 32,
            Long.MIN_VALUE,
            0.0,
            -0.0,
            1.0,
            0.1,
            1e10,
            Double.MIN_VALUE,
            Double.NaN,
            Double.NEGATIVE_INFINITY,
            2f,
            -0f,
            7.038531E-26f,
            Float.NaN,
            Float.POSITIVE_INFINITY,
            "",
            "a ; \"b\" \\ ;\n\0é\uD83D\uDE00",
            "CLASS: #$%^#$Tau",
            "String: @#$",
            "€".repeat(70_000));
    for (Object constant : constants) {
      String type = Descriptors.ofConstant(constant);
      MethodBuilder code = method("()" + type);
      code.push(constant);
      code.emitFor(type, IRETURN);
      assertEquals(constant, run(classOf(code.finish())));
    }
  }

  @Test
  public void dropsWhatCannotRunOrChangesNothing() {
    MethodBuilder code = method("()V");
    code.jump(GOTO, "Next");
    assertFalse(code.isReachable());
    code.line(7);
    code.push(1L);
    code.jump(GOTO, "Unused");
    code.place("Next");
    assertTrue(code.isReachable());
    code.emitFor("V", IRETURN);
    code.place("Unused");
    assertFalse(code.isReachable());
    Code finished = code.finish().code();
    assertEquals(List.of(new Instruction(Opcode.RETURN, Span.NONE)), finished.statements());
    assertEquals(0, finished.stack().slots());
  }

  @Test
  public void jumpsFurtherThan32Kilobytes() throws Exception {
    MethodBuilder code = method("(I)I");
    code.push(0);
    code.store("I", 300);
    code.place("Loop");
    code.load("I", 0);
    code.jump(IFEQ, "End");
    for (int i = 0; i < 6000; i++) {
      code.increment(300, 1);
    }
    code.increment(300, 40_000);
    code.increment(0, -1);
    code.jump(GOTO, "Loop");
    code.place("End");
    code.load("I", 300);
    code.emit(IRETURN);
    assertEquals(92_000, run(classOf(code.finish()), 2));
  }

  @Test
  public void switchesByTableOnlyWhereKeysAreDense() throws Exception {
    for (int second : new int[] {-1, 2, 1000, Integer.MIN_VALUE}) {
      MethodBuilder code = method("(I)Ljava/lang/String;");
      code.load("I", 0);
      code.jumpByKey(Map.of(0, "A", second, "B"), "C");
      for (String label : List.of("A", "B", "C")) {
        code.place(label);
        code.push(label);
        code.emit(Opcode.ARETURN);
      }
      ClassDef type = classOf(code.finish());
      assertEquals(second == -1 || second == 2, Listing.of(type).text().contains("tableswitch"));
      assertEquals(List.of("A", "B", "C"), List.of(run(type, 0), run(type, second), run(type, 1)));
    }
  }

  @Test
  public void safeNamesAreDistinctAndAssemble() throws Exception {
    List<String> names =
        List.of("swap", "swap$", "f'", "f$prime", "1st", "é", "$u00e9", "<+>", "to", "a b", "");
    FieldDef[] fields =
        names.stream()
            .map(name -> new FieldDef(STATIC, Names.safe(name), "I", 4, "a \" b", Span.NONE))
            .toArray(FieldDef[]::new);
    MethodBuilder code = method("()I");
    code.emit(Opcode.GETSTATIC, "Tau", Names.safe("swap"), "I");
    code.emit(IRETURN);
    assertEquals(4, run(classOf(code.finish(), fields)));
  }

  @Test
  public void tellsWhatIsTooBigForAClassFile() {
    MethodBuilder code = method("(" + "D".repeat(128) + ")V");
    for (long i = 0; i < 17_000; i++) {
      code.push(i + 2);
      code.pop("J");
    }
    code.emit(Opcode.RETURN);
    assertEquals(
        List.of("bytes of code", "parameter slots", "constants"),
        Capacity.excesses(classOf(code.finish())).stream().map(Capacity.Excess::what).toList());
  }

  @Test
  public void jasminsErrorsBecomeExceptions() {
    String text = ".class A\n.super A\n.method f()V\ngoto Nowhere\n.end method";
    assertThrows(Assembler.Refused.class, () -> Assembler.assemble(text));
  }
}
