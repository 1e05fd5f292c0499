package tau.grader.warm;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A compiler's class path, its libraries included. Each class file is read and rewritten once, and
 * can then be defined in any number of loaders.
 */
final class CompilerClasses implements Closeable {
  private final List<URLClassLoader> entries = new ArrayList<>();
  private final Map<String, Optional<Rewritten>> cache = new ConcurrentHashMap<>();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Rewritten(byte[] bytes, ProtectionDomain origin) {}

  CompilerClasses(String classPath) throws IOException {
    for (File entry : entriesOf(classPath)) {
      entries.add(new URLClassLoader(new URL[] {entry.toURI().toURL()}, null));
    }
  }

  static List<File> entriesOf(String classPath) throws IOException {
    List<File> files = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      files.add(new File(entry).getCanonicalFile());
    }
    return files;
  }

  ClassLoader freshLoader() {
    return new FreshLoader();
  }

  private Optional<Rewritten> read(String name) {
    String path = name.replace('.', '/') + ".class";
    for (URLClassLoader entry : entries) {
      URL found = entry.findResource(path);
      if (found != null) {
        try (InputStream in = found.openStream()) {
          CodeSource source = new CodeSource(entry.getURLs()[0], (CodeSigner[]) null);
          byte[] bytes = Interceptor.rewrite(in.readAllBytes());
          return Optional.of(new Rewritten(bytes, new ProtectionDomain(source, null)));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public void close() throws IOException {
    for (URLClassLoader entry : entries) {
      entry.close();
    }
  }

  private final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(getPlatformClassLoader());
    }

    /** The agent and its libraries are the JVM's own here, and must not hide the compiler's. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (name.startsWith("java.") || name.equals(Intercepts.class.getName())) {
        return Class.forName(name, false, getParent());
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      Optional<Rewritten> own = cache.computeIfAbsent(name, CompilerClasses.this::read);
      if (own.isPresent()) {
        byte[] bytes = own.get().bytes();
        return defineClass(name, bytes, 0, bytes.length, own.get().origin());
      }
      Class<?> other = getParent().loadClass(name);
      if (!other.getModule().isNamed()) {
        throw new ClassNotFoundException(name);
      }
      return other;
    }

    @Override
    protected @Nullable URL findResource(String name) {
      return locate(name).stream().findFirst().orElse(null);
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
      return Collections.enumeration(locate(name));
    }

    private List<URL> locate(String name) {
      List<URL> found = new ArrayList<>();
      entries.forEach(entry -> Optional.ofNullable(entry.findResource(name)).ifPresent(found::add));
      return found;
    }
  }
}
