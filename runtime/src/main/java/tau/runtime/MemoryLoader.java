package tau.runtime;

import java.util.Map;

/** Loads a program from class files in memory. Its classes hide any of the same name elsewhere. */
public final class MemoryLoader extends ClassLoader {
  private final Map<String, byte[]> classes;

  /** {@code classes} are keyed by internal name, such as {@code shapes/Circle}. */
  public MemoryLoader(Map<String, byte[]> classes, ClassLoader parent) {
    super(parent);
    this.classes = classes;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] bytes = classes.get(name.replace('.', '/'));
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
