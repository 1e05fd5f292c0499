package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/** What a class, field or method says of itself beyond its declaration: signature, annotations. */
public final class Attributes {
  /** An annotation's place: on the declaration, as its default value, or on a parameter from 0. */
  static final int DECLARATION = -1;

  static final int DEFAULT_VALUE = -2;

  private record Annotation(AnnotationNode node, boolean visible, int place) {}

  private final List<Annotation> annotations = new ArrayList<>();
  final Map<String, String> variableSignatures = new HashMap<>();
  @Nullable String signature;

  /** ASM's flags for the attributes Deprecated and Synthetic. */
  int flags;

  AnnotationVisitor annotate(String type, boolean visible, int place) {
    AnnotationNode node = new AnnotationNode(type);
    annotations.add(new Annotation(node, visible, place));
    return node;
  }

  void addTo(ClassNode type) {
    type.access |= flags;
    type.signature = signature;
    copyAnnotations(type::visitAnnotation);
  }

  public void addTo(FieldNode field) {
    field.access |= flags;
    field.signature = signature;
    copyAnnotations(field::visitAnnotation);
  }

  public void addTo(MethodNode method) {
    method.access |= flags;
    method.signature = signature;
    copyAnnotations(method::visitAnnotation);
    for (Annotation each : annotations) {
      if (each.place == DEFAULT_VALUE) {
        each.node.accept(method.visitAnnotationDefault());
      } else if (each.place >= 0) {
        each.node.accept(method.visitParameterAnnotation(each.place, each.node.desc, each.visible));
      }
    }
    if (method.localVariables != null) {
      method.localVariables.forEach(
          each -> each.signature = variableSignatures.get(each.index + " " + each.name));
    }
  }

  private void copyAnnotations(BiFunction<String, Boolean, AnnotationVisitor> declaration) {
    for (Annotation each : annotations) {
      if (each.place == DECLARATION) {
        each.node.accept(declaration.apply(each.node.desc, each.visible));
      }
    }
  }
}
