package tau.workbench.check;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import org.junit.Test;
import tau.source.DiagnosticPrinter;
import tau.source.Source;
import tau.workbench.Jvm;
import tau.workbench.link.ClassPath;

/**
 * What loads after our assembler but not after classic Jasmin 2.4 gets a warning, and nothing else
 * does. Each verdict here is that of classic Jasmin and the JVM.
 */
public class ClassicRulesTest {
  private static final String HEAD = ".class public A|.super java/lang/Object|";

  private static void assertWarns(String words, String lines) throws ClassNotFoundException {
    JasminProgram program =
        JasminProgram.of(
            List.of(Source.of("A.j", lines.replace('|', '\n'))), new ClassPath(List.of()));
    String shown = lines + "\n" + DiagnosticPrinter.PLAIN.print(program.diagnostics());
    assertEquals(shown, words.isEmpty() ? 0 : 1, program.diagnostics().size());
    assertTrue(shown, words.isEmpty() || program.diagnostics().get(0).message().contains(words));
    assertEquals(shown, "", Jvm.objection(Jvm.loader(program.assemble()), "A"));
  }

  @Test
  public void aFieldsValueMustBeSpeltAsItsType() throws Exception {
    for (String field :
        List.of("J = 5", "D = 0.5", "D = 1", "F = 1", "F = 0.0", "F = -1.5", "I = 0xFFFFFFFF")) {
      assertWarns("a constant of type", HEAD + ".field static x " + field);
    }
    for (String field :
        List.of("J = 5000000000", "D = 0.5d", "D = -1.5", "F = 1.5", "J = 0xFFFFFFFF")) {
      assertWarns("", HEAD + ".field static x " + field);
    }
  }

  @Test
  public void aClassConstantNeedsJava5() throws Exception {
    String method = ".method static f()V|.limit stack 1|ldc A|return|.end method";
    assertWarns("`ldc` of a class", HEAD + method);
    assertWarns("", ".bytecode 49.0|" + HEAD + method);
  }

  @Test
  public void theVersionMustBeOneThatTheJvmKnows() throws Exception {
    for (String version : List.of("1.5", "44.0", "49", "57.3", "99.0", "300.0")) {
      assertWarns("knows no class files", ".bytecode " + version + "|" + HEAD);
    }
    assertWarns("", ".bytecode 45.3|" + HEAD);
    assertWarns("cannot write an interface", ".bytecode 50.0|.interface A|.super java/lang/Object");
  }

  private static String framed(String frame, String rest) {
    return ".bytecode 52.0|"
        + HEAD
        + ".method static f(I)V|.limit stack 1|.limit locals 2|fconst_0|fstore_1|iload_0|ifeq L|L:|"
        + (frame.isEmpty() ? "" : ".stack|" + frame + "|.end stack|")
        + rest
        + "|.end method";
  }

  @Test
  public void framesMustFitTheCode() throws Exception {
    assertWarns("", framed("locals Float", "fload_1|return"));
    assertWarns("", framed("offset L", "iload_0|return"));
    assertWarns("adds the locals", framed("locals Integer|locals Float", "return"));
    assertWarns("declares the stack [int]", framed("locals Integer|stack Integer", "return"));
    assertWarns("in local", framed("locals Null", "return"));
    assertWarns("does not declare the types", framed("offset L", "fload_1|return"));
    assertWarns("needs a `.stack` frame", framed("offset L", "return|return"));
    assertWarns("demands stack maps", framed("", "return"));
    assertWarns("", framed("locals Null", "return").replace("52.0", "50.0"));
  }
}
