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
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.Test;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.MethodDef;
import tau.jvm.DebugInfo;
import tau.runtime.Redirection;
import tau.source.Source;
import tau.vm.values.JavaNotation;
import tau.vm.values.ValuePrinter;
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
      printedBy(
          Machine.watched(classes, LIBRARY, Machine.NO_LIMIT, recording, DebugInfo.NONE), classes);
      StringBuilder recorded = new StringBuilder();
      for (int i = 0; i < recording.snapshots().size(); i++) {
        recorded.append(recording.effectsOf(i).output());
      }
      assertEquals(file.toString(), expected, recorded.toString());
    }
  }

  private static String printedBy(Machine machine, List<ClassDef> classes) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Redirection streams = new Redirection()) {
      streams.out(bytes);
      Class<?> main = machine.loader().loadClass(classes.get(0).name().replace('/', '.'));
      main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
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
    assertEquals(
        List.of(new Counts.MethodCount("T/sum(I)I", 3 * 9 + 4)), machine.counts().methods());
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
  public void anEnumMakesAndFindsItsConstants() throws Exception {
    String text =
        """
        .class public final enum T
        .super java/lang/Enum
        .method private <init>(Ljava/lang/String;)V
        .limit stack 3
        .limit locals 2
        aload_0
        aload_1
        iconst_0
        invokespecial java/lang/Enum/<init>(Ljava/lang/String;I)V
        return
        .end method
        """;
    String values =
        "iconst_1, anewarray T, dup, iconst_0, new T, dup, ldc \"RED\","
            + " invokespecial T/<init>(Ljava/lang/String;)V, aastore, areturn";
    String find =
        "ldc T, ldc \"RED\", invokestatic"
            + " java/lang/Enum/valueOf(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Enum;, areturn";
    text += method("values()[LT;", values) + method("f()Ljava/lang/Object;", find);
    List<ClassDef> classes = JasminReader.read(Source.of("T.j", text)).orReject();
    assertEquals("[RED]", outcome(Machine.plain(classes, LIBRARY).loader(), "f"));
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
    Machine machine =
        Machine.watched(classOf(method("f(J)V", body)), LIBRARY, 100, recording, DebugInfo.NONE);
    outcome(machine.loader(), "f", 5L);
    assertEquals(List.of("[0L, 0L]", "0", "5L"), stackAt(recording, 6));
    Snapshot last = recording.snapshots().get(7);
    assertEquals("[5L, 0L]", text(last.call().locals().get(2).value(), last));
  }

  @Test
  public void snapshotsKeepWhatALibraryWroteThroughAnotherObject() throws Exception {
    Recording recording =
        record(
            "iconst_1, anewarray java/lang/Object, dup, dup,"
                + " invokestatic java/util/Arrays/asList([Ljava/lang/Object;)Ljava/util/List;,"
                + " iconst_0, ldc \"é\", invokeinterface java/util/List/set(ILjava/lang/Object;)Ljava/lang/Object; 3,"
                + " pop, iconst_0, aconst_null, aastore, return");
    assertEquals("[null]", stackAt(recording, 7).get(0));
    assertEquals("[\"é\"]", stackAt(recording, 8).get(0));
    assertEquals(List.of("[null]"), stackAt(recording, 12));
  }

  @Test
  public void aCollectionGrowsAndMayHoldItself() throws Exception {
    Recording recording =
        record(
            "new java/util/ArrayList, dup, invokespecial java/util/ArrayList/<init>()V, dup, dup,"
                + " invokevirtual java/util/ArrayList/add(Ljava/lang/Object;)Z, return");
    assertEquals(List.of("new ArrayList"), stackAt(recording, 1));
    assertEquals(List.of("ArrayList[]"), stackAt(recording, 3));
    assertEquals(List.of("ArrayList[...]", "1"), stackAt(recording, 6));
  }

  @Test
  public void aLongArraySaysHowLongItIs() throws Exception {
    String text = stackAt(record("sipush 5000, newarray int, return"), 2).get(0);
    assertEquals("[" + "0, ".repeat(14) + "... 5000 in all]", text);
  }

  @Test
  public void aLocalThatIsStoredJustBeforeAJoinIsKept() throws Exception {
    Snapshot end =
        record("iconst_1, ifeq End, bipush 7, istore_3, End:, return").snapshots().get(4);
    assertEquals("7", text(end.call().locals().get(3).value(), end));
  }

  @Test
  public void aStoreSpoilsTheLongThatItOverlaps() throws Exception {
    Snapshot end = record("lconst_1, lstore_0, iconst_2, istore_1, return").snapshots().get(4);
    assertEquals(Set.of(1), end.call().locals().keySet());
  }

  @Test
  public void anInitialiserThatHasReturnedIsNoCaller() throws Exception {
    Recording recording = new Recording();
    String methods = method("<clinit>()V", "return") + method("f()V", "nop, return");
    outcome(Machine.watched(classOf(methods), LIBRARY, 9, recording, DebugInfo.NONE).loader(), "f");
    assertEquals(
        List.of("0 true", "0 true", "0 false"),
        recording.snapshots().stream().map(it -> it.call().depth() + " " + it.entered()).toList());
  }

  @Test
  public void aCharacterMayBeWrittenAByteAtATime() throws Exception {
    String write =
        "getstatic java/lang/System/out Ljava/io/PrintStream;, sipush %d,"
            + " invokevirtual java/io/PrintStream/write(I)V, ";
    Recording recording = record(write.formatted(0xC3) + write.formatted(0xA9) + "return");
    assertEquals("", recording.effectsOf(2).output());
    assertEquals("é", recording.effectsOf(5).output());
  }

  private static Recording record(String body) throws Exception {
    Recording recording = new Recording();
    List<ClassDef> classes = classOf(method("f()V", body));
    outcome(Machine.watched(classes, LIBRARY, 100, recording, DebugInfo.NONE).loader(), "f");
    return recording;
  }

  private static List<String> stackAt(Recording recording, int step) {
    Snapshot snapshot = recording.snapshots().get(step);
    return snapshot.call().stack().stream().map(datum -> text(datum, snapshot)).toList();
  }

  private static String text(Datum datum, Snapshot snapshot) {
    return ValuePrinter.print(datum, new JavaNotation(), snapshot.heap(), 40);
  }
}
