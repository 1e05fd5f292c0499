package tau.vm;

import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tau.host.SourceFiles;
import tau.jasmin.code.ClassDef;
import tau.runtime.MemoryLoader;
import tau.source.Source;
import tau.workbench.link.Reassembler;
import tau.workbench.read.JasminReader;

/** Reads Jasmin for the tests, and calls it on the JVM and on the VM. */
final class Programs {
  static final ClassLoader LIBRARY = Programs.class.getClassLoader();

  private Programs() {}

  static List<ClassDef> resource(String name) {
    return JasminReader.read(SourceFiles.read("tools/vm/src/test/resources/vm/" + name)).orReject();
  }

  /** The class T, with these methods. */
  static List<ClassDef> classOf(String methods) {
    String text = ".class public T\n.super java/lang/Object\n" + methods;
    return JasminReader.read(Source.of("T.j", text)).orReject();
  }

  /** A static method; a comma separates the lines of its body. */
  static String method(String signature, String body) {
    return ".method public static %s\n.limit stack 24\n.limit locals 400\n%s\n.end method\n"
        .formatted(signature, body.replace(", ", "\n"));
  }

  /** The real JVM, then the VM with its steps folded, then the VM with every instruction kept. */
  static List<ClassLoader> everywhere(List<ClassDef> classes) {
    Map<String, byte[]> assembled =
        classes.stream()
            .collect(
                Collectors.toMap(
                    ClassDef::name,
                    type -> Reassembler.assemble(type, Reassembler.Numbering.FOR_RUNNING).bytes()));
    return List.of(
        new MemoryLoader(assembled, LIBRARY),
        Machine.plain(classes, LIBRARY).loader(),
        Machine.counting(classes, LIBRARY, Machine.NO_LIMIT).loader());
  }

  static void assertAgree(List<ClassLoader> loaders, String name, Object... arguments)
      throws Exception {
    String expected = outcome(loaders.get(0), name, arguments);
    for (ClassLoader vm : loaders.subList(1, loaders.size())) {
      String actual = outcome(vm, name, arguments);
      // A hot JVM leaves the message out, and one for null or a cast is in its own words.
      boolean bare = !expected.contains(": ") || expected.matches(".*(NullPointer|ClassCast)E.*");
      boolean typeOnly = expected.startsWith("throws") && bare;
      assertEquals(
          name + Arrays.toString(arguments),
          typeOnly ? expected.replaceAll(": .*", "") : expected,
          typeOnly ? actual.replaceAll(": .*", "") : actual);
    }
  }

  /** What a method of T returns or throws. */
  static String outcome(ClassLoader loader, String name, Object... arguments) throws Exception {
    try {
      return Arrays.deepToString(new Object[] {find(loader, name).invoke(null, arguments)});
    } catch (InvocationTargetException e) {
      return "throws " + e.getCause();
    }
  }

  static Method find(ClassLoader loader, String name) throws ClassNotFoundException {
    return Arrays.stream(loader.loadClass("T").getDeclaredMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The correct files among the checker's samples. */
  static List<Path> samples() throws IOException {
    Path faults = Path.of("tools/workbench/src/test/resources/faults");
    try (Stream<Path> files =
        Stream.concat(Files.list(faults.resolve("fixed")), Files.list(faults.resolve("valid")))) {
      return files.filter(file -> file.toString().endsWith(".j")).sorted().toList();
    }
  }
}
