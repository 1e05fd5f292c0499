package tau.workbench.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Defines a program's classes and those of its class path in one loader, as {@code java} does. The
 * JVM counts two classes as being in one package only if they share a loader.
 */
public class ProgramLoader extends ClassLoader {
  private final Map<String, byte[]> classFiles;

  /** If {@code library} is a {@link URLClassLoader}, its folders and jars are the class path. */
  public ProgramLoader(Map<String, byte[]> classFiles, ClassLoader library) {
    super(library);
    this.classFiles = classFiles;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = classFile(name.replace('.', '/'));
    return bytes == null
        ? super.loadClass(name, resolve)
        : defineClass(name, bytes, 0, bytes.length);
  }

  /** Null for a class of the JDK or of Tau's run-time library, which all programs share. */
  protected byte @Nullable [] classFile(String name) {
    if (classFiles.containsKey(name)
        || name.startsWith("java/")
        || name.startsWith("tau/runtime/")) {
      return classFiles.get(name);
    }
    URL file =
        getParent() instanceof URLClassLoader path ? path.findResource(name + ".class") : null;
    if (file == null) {
      return null;
    }
    try (InputStream in = file.openStream()) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
