package tau.grader.watch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * What an incremental build needs to know of a class file.
 *
 * @param sourceName the name of the file that it was compiled from
 * @param api all of it that the code of another file can depend on; empty for a local class
 */
record CompiledClass(String name, String sourceName, int release, List<String> api) {
  /** The major version of Java N's class files is N plus this. */
  private static final int VERSION_OFFSET = 44;

  static CompiledClass of(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
    int release = (type.version & 0xFFFF) - VERSION_OFFSET;
    List<String> api = type.outerClass == null ? api(type) : List.of();
    return new CompiledClass(type.name, String.valueOf(type.sourceFile), release, api);
  }

  /** A constant's value counts, since javac copies it to where it is used. */
  private static List<String> api(ClassNode type) {
    List<String> api = new ArrayList<>();
    api.add(line(type.access, type.superName, type.interfaces, type.signature));
    if (type.permittedSubclasses != null) {
      // Their order depends on which files were compiled together.
      api.add(line(new TreeSet<>(type.permittedSubclasses)));
    }
    type.fields.stream()
        .filter(field -> isVisible(field.access))
        .forEach(f -> api.add(line(f.access, f.name, f.desc, f.signature, f.value)));
    type.methods.stream()
        .filter(method -> isVisible(method.access) && !method.name.equals("<clinit>"))
        .forEach(m -> api.add(line(m.access, m.name, m.desc, m.signature, m.exceptions)));
    return api;
  }

  private static boolean isVisible(int access) {
    return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0;
  }

  private static String line(Object... parts) {
    return Arrays.toString(parts);
  }
}
