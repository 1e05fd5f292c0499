package tau.workbench.link;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The classes that are there already: the JDK's, a library's that is held in memory, and those in
 * some folders and jars. It remembers what it has read, and threads may share it.
 */
public final class ClassPath {
  private final List<Path> entries;
  private final Map<String, byte[]> library;
  private final Map<String, Optional<ClassInfo>> builtIn;
  private final Map<String, Optional<ClassInfo>> inEntries = new ConcurrentHashMap<>();

  public ClassPath(List<Path> entries) {
    this(entries, Map.of());
  }

  /** {@code library} has class files by name, of classes that this JVM can load too. */
  public ClassPath(List<Path> entries, Map<String, byte[]> library) {
    this(entries, library, new ConcurrentHashMap<>());
  }

  private ClassPath(
      List<Path> entries, Map<String, byte[]> library, Map<String, Optional<ClassInfo>> builtIn) {
    this.entries = List.copyOf(entries);
    this.library = library;
    this.builtIn = builtIn;
  }

  /** This path with some folders or jars put before it. */
  public ClassPath after(List<Path> first) {
    return new ClassPath(
        Stream.concat(first.stream(), entries.stream()).toList(), library, builtIn);
  }

  public List<Path> entries() {
    return entries;
  }

  /** A loader for running code against these classes. */
  public ClassLoader loader() {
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

  private Optional<ClassInfo> readBuiltIn(String name) {
    byte[] held = library.get(name);
    if (held != null) {
      return Optional.of(ClassInfo.of(held));
    }
    ClassLoader loader = ClassLoader.getPlatformClassLoader();
    try (InputStream in = loader.getResourceAsStream(name + ".class")) {
      return in == null ? Optional.empty() : Optional.of(ClassInfo.of(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A class file that is damaged, or holds another class, counts as missing. */
  private static Optional<ClassInfo> read(Path entry, String name) {
    try {
      byte[] bytes =
          Files.isDirectory(entry)
              ? Files.readAllBytes(entry.resolve(name + ".class"))
              : readFromJar(entry, name);
      return Optional.of(ClassInfo.of(bytes)).filter(found -> found.name().equals(name));
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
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
