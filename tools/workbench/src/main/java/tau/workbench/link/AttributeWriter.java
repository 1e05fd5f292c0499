package tau.workbench.link;

import java.lang.reflect.Modifier;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.flow.Hierarchy;
import tau.util.Lists;
import tau.workbench.read.ClassMetadata;

/**
 * Adds to a class from the embedded Jasmin what only classic Jasmin can be told, or what it would
 * drop: the version, the newer flags, signatures, annotations and the nesting of classes.
 */
final class AttributeWriter {
  private static final int NEWER_FLAGS = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_STRICT;

  private AttributeWriter() {}

  static boolean isNeeded(ClassDef type, ClassMetadata metadata) {
    return !metadata.isEmpty()
        || (type.access() & NEWER_FLAGS) != 0
        || Lists.any(type.fields(), field -> (field.access() & NEWER_FLAGS) != 0)
        || Lists.any(type.methods(), method -> (method.access() & NEWER_FLAGS) != 0);
  }

  static byte[] write(ClassNode node, ClassDef type, ClassMetadata metadata, Hierarchy hierarchy) {

    node.version = version(node.version, type, metadata);
    node.access |= type.access() & Opcodes.ACC_SYNTHETIC;
    if (Modifier.isInterface(node.access)) {
      node.access = (node.access | Opcodes.ACC_ABSTRACT) & ~Opcodes.ACC_SUPER;
    }
    metadata.addTo(node);
    for (int i = 0; i < node.fields.size(); i++) {
      FieldNode field = node.fields.get(i);
      field.access = type.fields().get(i).access();
      metadata.attributes(field.name, field.desc).addTo(field);
    }
    for (int i = 0; i < node.methods.size(); i++) {
      MethodNode method = node.methods.get(i);
      method.access = type.methods().get(i).access();
      metadata.attributes(method.name, method.desc).addTo(method);
    }
    ClassWriter out = writer((node.version & 0xFFFF) >= ClassMetadata.JAVA_7, hierarchy);
    node.accept(out);
    return out.toByteArray();
  }

  /**
   * Up to version 50 the JVM needs no stack maps, so a later one is kept only where that costs
   * nothing or the class depends on it.
   */
  private static int version(int assembled, ClassDef type, ClassMetadata metadata) {
    int least = Math.max(assembled & 0xFFFF, metadata.needsJava5() ? ClassMetadata.JAVA_5 : 0);
    int asked = metadata.version().major();
    boolean jumps = Lists.any(type.methods(), method -> method.code().jumps());
    if (asked >= ClassMetadata.JAVA_7 && jumps && !Modifier.isInterface(type.access())) {
      return ClassMetadata.JAVA_7 - 1;
    }
    return asked < least ? least : metadata.version().minor() << 16 | asked;
  }

  private static ClassWriter writer(boolean withFrames, Hierarchy hierarchy) {
    return new ClassWriter(withFrames ? ClassWriter.COMPUTE_FRAMES : 0) {
      @Override
      protected String getCommonSuperClass(String first, String second) {
        return Descriptors.className(
            hierarchy.commonType(Descriptors.ofClass(first), Descriptors.ofClass(second)));
      }
    };
  }
}
