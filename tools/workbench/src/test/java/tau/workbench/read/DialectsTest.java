package tau.workbench.read;

import static org.junit.Assert.assertEquals;

import java.util.List;
import org.junit.Test;
import tau.jasmin.code.Descriptors;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.Jvm;
import tau.workbench.check.JasminProgram;
import tau.workbench.link.ClassPath;

/** What either assembler takes is read without complaint, and means what it was meant to. */
public class DialectsTest {
  private static final ClassPath JDK = new ClassPath(List.of());

  /** Runs a body whose lines are parted by {@code |}, and which leaves a value of a type. */
  private static String run(String before, String fields, String type, String body)
      throws Exception {
    String text =
        (before
                + "|.class public A|.super java.lang.Object|"
                + fields
                + "|.method public static f()Ljava/lang/String;|.limit stack 4|.limit locals 400|"
                + body
                + "|invokestatic java.lang.String.valueOf("
                + type
                + ")Ljava.lang.String;|areturn|.end method")
            .replace('|', '\n');
    JasminProgram program = JasminProgram.of(List.of(Source.of("A.j", text)), JDK);
    assertEquals("", DiagnosticPrinter.PLAIN.print(program.diagnostics()));
    return (String) Jvm.loader(program.assemble()).loadClass("A").getMethod("f").invoke(null);
  }

  private static void assertGives(String expected, String type, String body) throws Exception {
    assertEquals(body, expected, run("", "", type, body));
  }

  @Test
  public void numbers() throws Exception {
    for (String written : List.of("1.5", "1.5f", "1.5F", "1.5d", "+15.0e-1")) {
      assertGives("1.5", "F", "ldc " + written);
    }
    assertGives("-0.1", "D", "ldc2_w -0.1");
    assertGives("Infinity", "D", "ldc2_w +DoubleInfinity");
    assertGives("5", "J", "ldc2_w 5L");
    assertGives("255", "I", "ldc 0xFF");
    assertGives("-1", "I", "ldc_w 0xFFFFFFFF");
    assertGives("5", "I", "bipush +5");
  }

  @Test
  public void stringsAndClasses() throws Exception {
    assertGives(
        "\b\f\r'\0;Aé", Descriptors.OBJECT, "ldc \"\\b\\f\\r\\'\\0;\\101\\u00e9\" ; a \"comment\"");
    assertGives("two\nlines é", Descriptors.OBJECT, "ldc \"two|lines é\"");
    assertEquals(
        "class java.lang.String",
        run(".bytecode 49.0", "", Descriptors.OBJECT, "ldc java/lang/String"));
  }

  @Test
  public void aliasesAndWideForms() throws Exception {
    assertGives("44", "I", "sipush 300|int2byte|wide|istore 300|iinc_w 300 0|iload_w 300");
    assertGives(
        "[]",
        Descriptors.OBJECT,
        "new java.util.ArrayList|dup|invokenonvirtual java/util/ArrayList/<init>()V");
  }

  @Test
  public void offsetsInPlaceOfLabels() throws Exception {
    assertGives("1", "I", "0: iconst_1|1: goto 5|4: ineg|5: nop");
    assertGives("1", "I", "iconst_1|goto $+4|ineg");
    assertGives("7", "I", ".catch all from 0 to 2 using 2|aconst_null|athrow|pop|bipush 7");
  }

  @Test
  public void aLabelTwiceInOnePlace() throws Exception {
    assertGives("1", "I", "iconst_1|goto End|End:|End:");
  }

  @Test
  public void fields() throws Exception {
    assertEquals("0.1", run("", ".field static x D = 0.1d", "D", "getstatic A/x D"));
    assertEquals(
        "5",
        run("", ".field static 'pop' J = 5L|.deprecated|.end field", "J", "getstatic A/pop J"));
    assertEquals("5", run("", ".field static \"x\" I=5", "I", "getstatic A/x I"));
  }

  @Test
  public void directivesThatLeaveTheCodeAlone() throws Exception {
    String annotated =
        ".signature \"LA;\"|.annotation visible Foo|x I = 1|y @ LBar; = .annotation|.end annotation|.end annotation|.inner class public B";
    assertEquals(
        "1",
        run(
            ".bytecode 49.0|.source A.java",
            annotated,
            "I",
            ".var 0 is x I|.line 3|.stack|offset 0|locals Integer|.end stack|iconst_1"));
  }
}
