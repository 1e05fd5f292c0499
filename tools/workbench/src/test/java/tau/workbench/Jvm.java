package tau.workbench;

import static org.junit.Assert.assertNotNull;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import tau.jasmin.assemble.Assembler;
import tau.runtime.MemoryLoader;

/** Asks the real JVM about class files. */
public final class Jvm {
  private Jvm() {}

  public static ClassLoader loader(List<Assembler.Assembled> classes) {
    return loader(
        classes.stream()
            .collect(Collectors.toMap(Assembler.Assembled::name, Assembler.Assembled::bytes)));
  }

  /** The classes see one another and the JDK, and nothing of the tests. */
  public static ClassLoader loader(Map<String, byte[]> classes) {
    return new MemoryLoader(classes, ClassLoader.getPlatformClassLoader());
  }

  /** Loads and verifies a class without running any of it; gives the JVM's objection, or "". */
  public static String objection(ClassLoader loader, String name) throws ClassNotFoundException {
    try {
      // Asking for its fields makes the JVM link a class, which verifies it.
      assertNotNull(loader.loadClass(name.replace('/', '.')).getDeclaredFields());
      return "";
    } catch (LinkageError e) {
      return e.toString();
    }
  }

  /** The jar that a class of the tests' own class path came from. */
  public static Path jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** Every class file in a jar, by the name of its class. */
  public static Map<String, byte[]> classesIn(Path jar) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().endsWith(".class")) {
          classes.put(
              entry.getName().replace(".class", ""), zip.getInputStream(entry).readAllBytes());
        }
      }
    }
    return classes;
  }
}
