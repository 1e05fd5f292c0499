package tau.workbench.disassemble;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tau.util.Lists;

/** Finds the parts of a class file, outside its code, for which Jasmin has no directive. */
final class Inexpressible {
  private Inexpressible() {}

  static Set<String> in(ClassNode type) {
    Set<String> found = new LinkedHashSet<>();
    if (sharesPrivateMembers(type)) {
      found.add("nests, so private members are no longer shared between nested classes");
    }
    boolean isRecord = type.recordComponents != null || (type.access & Opcodes.ACC_RECORD) != 0;
    add(found, isRecord, "the components of a record");
    add(found, type.permittedSubclasses != null, "the permitted subclasses of a sealed class");
    add(found, type.module != null, "a module");
    common(found, type.visibleTypeAnnotations, type.invisibleTypeAnnotations, type.attrs);
    for (FieldNode field : type.fields) {
      common(found, field.visibleTypeAnnotations, field.invisibleTypeAnnotations, field.attrs);
    }
    for (MethodNode method : type.methods) {
      common(found, method.visibleTypeAnnotations, method.invisibleTypeAnnotations, method.attrs);
      boolean named =
          method.parameters != null && Lists.any(method.parameters, each -> each.name != null);
      add(found, named, "the names of parameters");
    }
    return found;
  }

  private static void common(
      Set<String> found,
      @Nullable List<?> visible,
      @Nullable List<?> invisible,
      @Nullable List<?> others) {
    add(found, visible != null || invisible != null, "annotations on types");
    add(found, others != null, "attributes that are not standard");
  }

  private static void add(Set<String> found, boolean present, String what) {
    if (present) {
      found.add(what);
    }
  }

  /**
   * Since Java 11 nested classes reach one another's private members directly. One class file shows
   * only whether it has such members, or uses members of its nest that may be private.
   */
  private static boolean sharesPrivateMembers(ClassNode type) {
    if (type.nestHostClass == null && type.nestMembers == null) {
      return false;
    }
    String host = type.nestHostClass == null ? type.name : type.nestHostClass;
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        String owner =
            instruction instanceof FieldInsnNode field
                ? field.owner
                : instruction instanceof MethodInsnNode call ? call.owner : type.name;
        if (!owner.equals(type.name) && (owner + "$").startsWith(host + "$")) {
          return true;
        }
      }
    }
    return Lists.any(type.fields, field -> isPrivate(field.access))
        || Lists.any(type.methods, method -> isPrivate(method.access));
  }

  private static boolean isPrivate(int access) {
    return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_PRIVATE;
  }
}
