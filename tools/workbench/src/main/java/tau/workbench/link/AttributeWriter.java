package tau.workbench.link;

import java.lang.reflect.Modifier;
import java.util.function.BiFunction;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import tau.jasmin.code.ClassDef;
import tau.jasmin.code.Descriptors;
import tau.jasmin.code.FieldDef;
import tau.jasmin.code.MethodDef;
import tau.jasmin.flow.Hierarchy;
import tau.workbench.read.Attributes;
import tau.workbench.read.ClassMetadata;

/**
 * Adds to a class from the embedded Jasmin what only classic Jasmin can be told, or what it would
 * drop: the version, the newer flags, signatures, annotations and the nesting of classes.
 */
final class AttributeWriter {
  private static final int NEWER_FLAGS = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_STRICT;

  private AttributeWriter() {}

  static boolean isNeeded(ClassDef type, ClassMetadata metadata) {
    int flags = type.access();
    for (FieldDef field : type.fields()) {
      flags |= field.access();
    }
    for (MethodDef method : type.methods()) {
      flags |= method.access();
    }
    return !metadata.isEmpty() || (flags & NEWER_FLAGS) != 0;
  }

  static byte[] write(ClassNode node, ClassDef type, ClassMetadata metadata, Hierarchy hierarchy) {

    node.version = version(node.version, type, metadata);
    node.access |= type.access() & Opcodes.ACC_SYNTHETIC;
    if (Modifier.isInterface(node.access)) {
      node.access = (node.access | Opcodes.ACC_ABSTRACT) & ~Opcodes.ACC_SUPER;
    }
    Attributes own = metadata.attributes("", "");
    node.access |= own.flags();
    node.signature = own.signature();
    annotate(own, node::visitAnnotation);
    node.innerClasses.addAll(metadata.innerClasses());
    node.sourceDebug = metadata.debug().isEmpty() ? null : metadata.debug();
    ClassMetadata.Enclosing enclosing = metadata.enclosing();
    if (enclosing != null) {
      node.visitOuterClass(enclosing.owner(), enclosing.name(), enclosing.descriptor());
    }
    for (int i = 0; i < node.fields.size(); i++) {
      FieldNode field = node.fields.get(i);
      Attributes attributes = metadata.attributes(field.name, field.desc);
      field.access = type.fields().get(i).access() | attributes.flags();
      field.signature = attributes.signature();
      annotate(attributes, field::visitAnnotation);
    }
    for (int i = 0; i < node.methods.size(); i++) {
      MethodNode method = node.methods.get(i);
      method.access = type.methods().get(i).access();
      write(method, metadata.attributes(method.name, method.desc));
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
    boolean jumps = type.methods().stream().anyMatch(method -> method.code().jumps());
    if (asked >= ClassMetadata.JAVA_7 && jumps && !Modifier.isInterface(type.access())) {
      return ClassMetadata.JAVA_7 - 1;
    }
    return asked < least ? least : metadata.version().minor() << 16 | asked;
  }

  private static void write(MethodNode method, Attributes attributes) {
    method.access |= attributes.flags();
    method.signature = attributes.signature();
    annotate(attributes, method::visitAnnotation);
    for (Attributes.Annotation each : attributes.annotations()) {
      if (each.place() == Attributes.DEFAULT_VALUE) {
        each.node().accept(method.visitAnnotationDefault());
      } else if (each.place() >= 0) {
        each.node()
            .accept(
                method.visitParameterAnnotation(each.place(), each.node().desc, each.visible()));
      }
    }
    if (method.localVariables != null) {
      method.localVariables.forEach(
          each -> each.signature = attributes.variableSignature(each.index, each.name));
    }
  }

  private static void annotate(
      Attributes attributes, BiFunction<String, Boolean, AnnotationVisitor> declaration) {
    for (Attributes.Annotation each : attributes.annotations()) {
      if (each.place() == Attributes.DECLARATION) {
        each.node().accept(declaration.apply(each.node().desc, each.visible()));
      }
    }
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
