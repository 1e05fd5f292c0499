package tau.workbench.link;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import tau.runtime.RuntimeClasses;
import tau.util.Lists;

/**
 * The classes that are there already: the JDK's, a library's that is held in memory, and those in
 * some folders and jars. It remembers what it has read, and threads may share it.
 */
public final class ClassPath {
  /** The newest version that a Jasmin writes unasked. */
  private static final int JASMIN_VERSION = 46;

  private final List<Path> entries;
  private final Function<String, byte @Nullable []> library;
  private final Map<String, Optional<ClassInfo>> builtIn;
  private final Map<String, Optional<ClassInfo>> inEntries = new ConcurrentHashMap<>();
  private final Map<String, Defect> defects = new ConcurrentHashMap<>();

  /** Why the JVM would refuse a class file; {@code problem} follows the name of the file. */
  public record Defect(String file, String problem, String hint) {}

  public ClassPath(List<Path> entries) {
    this(entries, Map.of());
  }

  /** {@code library} has class files by name, of classes that this JVM can load too. */
  public ClassPath(List<Path> entries, Map<String, byte[]> library) {
    this(entries, library::get, new ConcurrentHashMap<>());
  }

  /** With Tau's run-time library, which is read only if one of its classes is named. */
  public static ClassPath withRuntime(List<Path> entries) {
    return new ClassPath(
        entries,
        name -> name.startsWith("tau/") ? RuntimeClasses.all().get(name) : null,
        new ConcurrentHashMap<>());
  }

  private ClassPath(
      List<Path> entries,
      Function<String, byte @Nullable []> library,
      Map<String, Optional<ClassInfo>> builtIn) {
    this.entries = List.copyOf(entries);
    this.library = library;
    this.builtIn = builtIn;
  }

  /** This path with some folders or jars put before it. */
  public ClassPath after(List<Path> first) {
    return new ClassPath(Lists.concat(first, entries), library, builtIn);
  }

  public List<Path> entries() {
    return entries;
  }

  /** A loader for running code against these classes. */
  public URLClassLoader loader() {
    URL[] urls = new URL[entries.size()];
    try {
      for (int i = 0; i < urls.length; i++) {
        urls[i] = entries.get(i).toUri().toURL();
      }
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
    return new URLClassLoader(urls, ClassPath.class.getClassLoader());
  }

  Optional<ClassInfo> builtIn(String name) {
    return builtIn.computeIfAbsent(name, this::readBuiltIn);
  }

  Optional<ClassInfo> inEntries(String name) {
    return inEntries.computeIfAbsent(
        name, key -> entries.stream().flatMap(entry -> read(entry, name).stream()).findFirst());
  }

  /** What is wrong with the file of a class that has been looked for, if anything is. */
  public @Nullable Defect defect(String name) {
    return defects.get(name);
  }

  private Optional<ClassInfo> readBuiltIn(String name) {
    byte[] held = library.apply(name);
    if (held != null) {
      return Optional.of(ClassInfo.of(held));
    }
    try (InputStream in = inJdk(name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(ClassInfo.of(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Most classes are in java.base, and asking it first saves the loader's slow search. */
  private static @Nullable InputStream inJdk(String file) throws IOException {
    InputStream in = Object.class.getModule().getResourceAsStream(file);
    return in != null ? in : ClassLoader.getPlatformClassLoader().getResourceAsStream(file);
  }

  /** A class file that holds another class counts as missing. */
  private Optional<ClassInfo> read(Path entry, String name) {
    boolean inFolder = Files.isDirectory(entry);
    byte[] bytes;
    try {
      bytes =
          inFolder ? Files.readAllBytes(entry.resolve(name + ".class")) : readFromJar(entry, name);
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
    String file =
        inFolder ? entry.resolve(name + ".class").toString() : name + ".class in " + entry;
    try {
      ClassInfo type = ClassInfo.of(bytes);
      if (!type.name().equals(name)) {
        return Optional.empty();
      }
      inspect(name, file, bytes);
      return Optional.of(type);
    } catch (RuntimeException e) {
      defects.put(name, new Defect(file, "is damaged", "compile it again"));
      return Optional.empty();
    }
  }

  private void inspect(String name, String file, byte[] bytes) {
    int version = ClassFiles.version(bytes);
    int running = Runtime.version().feature();
    if (version > ClassFiles.newestVersion()) {
      int needed = running + version - ClassFiles.newestVersion();
      String problem = "was built for Java " + needed + ", and this is Java " + running;
      defects.put(
          name, new Defect(file, problem, "compile it with `javac --release " + running + "`"));
    } else if (version <= JASMIN_VERSION) {
      String objection = objection(name, bytes);
      if (objection.contains(name)) {
        String problem = "is refused by the JVM: " + objection;
        defects.put(name, new Defect(file, problem, "mend its `.j` file, and assemble it again"));
      }
    }
  }

  /**
   * Jasmin writes faulty classes without a word. Asking for the fields verifies, but runs nothing.
   */
  private String objection(String name, byte[] bytes) {
    try (URLClassLoader library = loader()) {
      Objects.requireNonNull(
          new ProgramLoader(Map.of(name, bytes), library)
              .loadClass(name.replace('/', '.'))
              .getDeclaredFields());
      return "";
    } catch (ClassFormatError | VerifyError e) {
      return String.valueOf(e.getMessage());
    } catch (LinkageError | ClassNotFoundException | SecurityException | IOException e) {
      // It needs a class that may be among the Jasmin files.
      return "";
    }
  }

  private static byte[] readFromJar(Path jar, String name) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry entry = zip.getEntry(name + ".class");
      if (entry == null) {
        throw new FileNotFoundException(name);
      }
      return zip.getInputStream(entry).readAllBytes();
    }
  }
}
