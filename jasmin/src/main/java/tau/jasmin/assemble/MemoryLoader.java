package tau.jasmin.assemble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads assembled classes without writing them anywhere. They hide a parent's of the same name. */
public final class MemoryLoader extends ClassLoader {
  private final Map<String, byte[]> classes = new HashMap<>();

  public MemoryLoader(List<Assembler.Assembled> assembled, ClassLoader parent) {
    super(parent);
    for (Assembler.Assembled each : assembled) {
      classes.put(each.name().replace('/', '.'), each.bytes());
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
