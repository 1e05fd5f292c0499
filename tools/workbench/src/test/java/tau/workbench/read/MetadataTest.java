package tau.workbench.read;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.Test;
import tau.jasmin.assemble.Assembler;
import tau.source.Source;
import tau.workbench.check.JasminProgram;
import tau.workbench.disassemble.Disassembler;
import tau.workbench.link.ClassPath;
import tau.workbench.link.ProgramLoader;

/**
 * Signatures, annotations, flags and nesting reach the class from either dialect, and come back.
 */
public class MetadataTest {
  @Retention(RetentionPolicy.RUNTIME)
  public @interface Route {
    String[] paths();

    long port() default 80;

    Thread.State state();

    Class<?> type();

    Deprecated[] marks();
  }

  @Route(
      paths = {"/a \"b\"", "é"},
      port = 8080,
      state = Thread.State.NEW,
      type = int[].class,
      marks = {@Deprecated(since = "1"), @Deprecated(forRemoval = true)})
  public static class Sample<T extends Comparable<T>> implements Comparable<Sample<T>> {
    @Deprecated(since = "2")
    public static final int LIMIT = 3;

    public List<T> items;

    public void add(int index, @Deprecated String... names) {}

    @Override
    public int compareTo(Sample<T> other) {
      return 0;
    }
  }

  public enum Colour {
    RED,
    GREEN
  }

  private static Class<?> assemble(String text, String name) throws Exception {
    JasminProgram program =
        JasminProgram.of(List.of(Source.of("A.j", text)), new ClassPath(List.of()));
    // A nested class must share a loader with the class around it.
    Map<String, byte[]> classes =
        Map.of(
            name.replace('.', '/'),
            program.assemble().get(0).bytes(),
            "tau/workbench/read/MetadataTest",
            bytes(MetadataTest.class));
    return new ProgramLoader(classes, MetadataTest.class.getClassLoader()).loadClass(name);
  }

  private static byte[] bytes(Class<?> type) throws IOException {
    try (InputStream in =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return in.readAllBytes();
    }
  }

  private static Class<?> roundTrip(Class<?> type) throws Exception {
    return assemble(Disassembler.disassemble("A.class", bytes(type), false).text(), type.getName());
  }

  /** All that reflection shows of a class. */
  private static Set<String> describe(Class<?> type) {
    Set<String> facts = new TreeSet<>();
    facts.add(
        type.getModifiers()
            + " "
            + List.of(type.getTypeParameters())
            + List.of(type.getAnnotations())
            + List.of(type.getGenericInterfaces()));
    for (var field : type.getDeclaredFields()) {
      facts.add(field.getModifiers() + field.toGenericString() + List.of(field.getAnnotations()));
    }
    for (var method : type.getDeclaredMethods()) {
      facts.add(
          method.getModifiers()
              + method.toGenericString()
              + method.getDefaultValue()
              + Arrays.deepToString(method.getParameterAnnotations()));
    }
    return facts;
  }

  @Test
  public void whatJavacWroteGoesRound() throws Exception {
    for (Class<?> type : List.of(Sample.class, Route.class, Colour.class)) {
      assertEquals(describe(type), describe(roundTrip(type)));
    }
    assertEquals("[RED, GREEN]", Arrays.toString(roundTrip(Colour.class).getEnumConstants()));
  }

  @Test
  public void thePortableTextKeepsTheEnumAndSuitsSablesJasmin() throws Exception {
    Disassembler.Result result = Disassembler.disassemble("A.class", bytes(Colour.class), true);
    assertTrue(result.text(), result.text().contains(".class public final enum "));
    assertEquals(
        Colour.class.getName().replace('.', '/'), Assembler.assemble(result.text()).name());
    assertTrue(result.warnings().stream().anyMatch(each -> each.message().contains("left out")));
  }

  @Test
  public void sablesDirectives() throws Exception {
    String mark =
        ".runtime_visible_annotation|.annotation \"Ljava/lang/Deprecated;\"|.elem .str_kind \"since\" \"9\"|"
            + ".elem .bool_kind \"forRemoval\" 1|.end .annotation|.end .annotation_attr|";
    String text =
        ".class public A|.super java/lang/Object|.signature_attr \"<T:Ljava/lang/Object;>Ljava/lang/Object;\"|"
            + mark
            + ".field public static \"x\" I = 1|"
            + mark
            + ".method public native f(II)V|.param .runtime_visible_annotation|"
            + ".runtime_visible_annotation|.end .annotation_attr|"
            + mark
            + ".end .param|.end method";
    Class<?> type = assemble(text.replace('|', '\n'), "A");
    Deprecated expected = type.getAnnotation(Deprecated.class);
    assertEquals(
        "public class A<T> 9 true",
        type.toGenericString() + " " + expected.since() + " " + expected.forRemoval());
    assertEquals(expected, type.getField("x").getAnnotation(Deprecated.class));
    assertEquals(
        expected, type.getMethod("f", int.class, int.class).getParameterAnnotations()[1][0]);
  }
}
