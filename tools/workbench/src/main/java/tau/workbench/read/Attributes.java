package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.tree.AnnotationNode;

/** What a class, field or method says of itself beyond its declaration: signature, annotations. */
public final class Attributes {
  /** An annotation's place: on the declaration, as its default value, or on a parameter from 0. */
  public static final int DECLARATION = -1;

  public static final int DEFAULT_VALUE = -2;

  public record Annotation(AnnotationNode node, boolean visible, int place) {}

  final List<Annotation> annotations = new ArrayList<>();
  final Map<String, String> variableSignatures = new HashMap<>();
  @Nullable String signature;
  int flags;

  public List<Annotation> annotations() {
    return annotations;
  }

  public @Nullable String signature() {
    return signature;
  }

  public @Nullable String variableSignature(int slot, String name) {
    return variableSignatures.get(slot + " " + name);
  }

  /** ASM's flags for the attributes Deprecated and Synthetic. */
  public int flags() {
    return flags;
  }

  AnnotationVisitor annotate(String type, boolean visible, int place) {
    AnnotationNode node = new AnnotationNode(type);
    annotations.add(new Annotation(node, visible, place));
    return node;
  }
}
