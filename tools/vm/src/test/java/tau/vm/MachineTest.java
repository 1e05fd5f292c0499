package tau.vm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;
import static tau.vm.Programs.LIBRARY;
import static tau.vm.Programs.classOf;
import static tau.vm.Programs.method;
import static tau.vm.Programs.outcome;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.Test;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.workbench.read.JasminReader;

/** Whole programs on the VM: objects, the library, counts, limits and recordings. */
public class MachineTest {
  private static final List<ClassDef> SUM =
      classOf(
          method(
              "sum(I)I",
              "iload_0, ifeq Zero, iload_0, iload_0, iconst_1, isub, invokestatic T/sum(I)I, iadd,"
                  + " ireturn, Zero:, iconst_0, ireturn"));

  @Test
  public void objectsAgreeWithTheJvm() throws Exception {
    List<ClassDef> classes = Programs.resource("Objects.j");
    List<ClassLoader> loaders = Programs.everywhere(classes);
    for (MethodDef method : classes.get(0).methods()) {
      if (Modifier.isPublic(method.access())) {
        Programs.assertAgree(loaders, method.name());
      }
    }
  }

  @Test
  public void samplesGiveTheirOutputPlainAndWatched() throws Exception {
    for (Path file : Programs.samples()) {
      List<ClassDef> classes = JasminReader.read(SourceFiles.read(file.toString())).orReject();
      String expected = Files.readString(Path.of(file.toString().replaceAll("j$", "out")));
      assertEquals(file.toString(), expected, printedBy(Machine.plain(classes, LIBRARY), classes));

      Recording recording = new Recording();
      printedBy(Machine.watched(classes, LIBRARY, Machine.NO_LIMIT, recording), classes);
      StringBuilder recorded = new StringBuilder();
      for (int i = 0; i < recording.snapshots().size(); i++) {
        recorded.append(recording.effectsOf(i).output());
      }
      assertEquals(file.toString(), expected, recorded.toString());
    }
  }

  private static String printedBy(Machine machine, List<ClassDef> classes) throws Exception {
    PrintStream real = System.out;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    System.setOut(new PrintStream(bytes, true, UTF_8));
    try {
      Class<?> main = machine.loader().loadClass(classes.get(0).name().replace('/', '.'));
      main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setOut(real);
    }
    return bytes.toString(UTF_8);
  }

  @Test
  public void recursesAMillionDeep() throws Exception {
    assertEquals("[1784293664]", outcome(Machine.plain(SUM, LIBRARY).loader(), "sum", 1_000_000));
  }

  @Test
  public void countsOnlyTheFirstCall() throws Exception {
    Machine machine = Machine.counting(SUM, LIBRARY, 31);
    assertEquals("[6]", outcome(machine.loader(), "sum", 3));
    assertEquals("[10]", outcome(machine.loader(), "sum", 4));
    assertEquals(List.of(new Counts.Method("T/sum(I)I", 3 * 9 + 4)), machine.counts().methods());
    assertNull(machine.halt());
  }

  @Test
  public void noHandlerCatchesTheLimit() throws Exception {
    String spin = ".catch all from A to B using B, A:, goto A, B:, pop, goto A";
    Machine machine = Machine.counting(classOf(method("f()V", spin)), LIBRARY, 1000);
    assertEquals(
        "throws stopped at the limit of 1000 instructions", outcome(machine.loader(), "f"));
    assertEquals(1000, machine.counts().total());
    assertEquals(Halt.Reason.STEP_LIMIT, machine.halt().reason());
  }

  @Test
  public void exitEndsOnlyTheRun() throws Exception {
    String exit = "iconst_4, invokestatic java/lang/System/exit(I)V, return";
    Machine machine = Machine.plain(classOf(method("f()V", exit)), LIBRARY);
    outcome(machine.loader(), "f");
    assertEquals(4, machine.halt().status());
  }

  @Test
  public void refusesAThreadAtItsLine() throws Exception {
    String start =
        "new java/lang/Thread, dup, invokespecial java/lang/Thread/<init>()V,"
            + " invokevirtual java/lang/Thread/start()V, return";
    Method f = Programs.find(Machine.plain(classOf(method("f()V", start)), LIBRARY).loader(), "f");
    Throwable halt = assertThrows(InvocationTargetException.class, () -> f.invoke(null)).getCause();
    assertEquals("the stack VM cannot work with threads; the JVM can", halt.getMessage());
    assertEquals(9, halt.getStackTrace()[0].getLineNumber());
  }

  @Test
  public void snapshotsKeepWhatObjectsLookedLike() throws Exception {
    String body = "iconst_2, newarray long, astore_2, aload_2, iconst_0, lload_0, lastore, return";
    Recording recording = new Recording();
    Machine machine = Machine.watched(classOf(method("f(J)V", body)), LIBRARY, 100, recording);
    outcome(machine.loader(), "f", 5L);
    Call store = recording.snapshots().get(6).call();
    assertEquals(
        List.of(new Datum("long[]", "[0L, 0L]"), new Datum("int", "0"), new Datum("long", "5L")),
        store.stack());
    assertEquals(
        "{0=local 0 = 5L, 2=local 2 = [5L, 0L]}",
        recording.snapshots().get(7).call().locals().toString());
  }
}
