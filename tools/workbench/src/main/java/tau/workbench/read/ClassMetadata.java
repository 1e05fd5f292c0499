package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.ClassNode;
import tau.jasmin.code.ClassDef;
import tau.source.Span;

/** All that a text says of a class and that its {@link ClassDef} has no place for. */
public final class ClassMetadata {
  /** Before this version the JVM ignores annotations and signatures, and cannot ldc a class. */
  public static final int JAVA_5 = 49;

  /** From this version on the JVM demands stack map frames. */
  public static final int JAVA_7 = 51;

  /** The first version in which an interface may have methods with bodies. */
  public static final int JAVA_8 = 52;

  /**
   * A {@code .bytecode} line; where there is none, major is 0 and the span is where it would go.
   */
  public record Version(int major, int minor, Span span) {}

  /** Holds the {@code .inner}, {@code .enclosing} and {@code .debug} lines. */
  final ClassNode node = new ClassNode();

  final List<StackMapFrame> frames = new ArrayList<>();

  private final Version version;

  /** Sable's Jasmin raises the version for its annotations, where classic Jasmin does not. */
  boolean needsJava5;

  private final Map<String, Attributes> attributes = new HashMap<>();

  ClassMetadata(Version version) {
    this.version = version;
  }

  public Version version() {
    return version;
  }

  public boolean needsJava5() {
    return needsJava5;
  }

  /** The {@code .stack} blocks of all the methods, from the top down. */
  public List<StackMapFrame> frames() {
    return frames;
  }

  /** Those of a field or method; with both arguments empty, those of the class. */
  public Attributes attributes(String name, String descriptor) {
    return attributes.computeIfAbsent(name + " " + descriptor, key -> new Attributes());
  }

  public boolean isEmpty() {
    boolean nested = !node.innerClasses.isEmpty() || node.outerClass != null;
    return version.major() == 0 && attributes.isEmpty() && !nested && node.sourceDebug == null;
  }

  /** Gives an assembled class its nesting, its debugging text and its own attributes. */
  public void addTo(ClassNode type) {
    type.innerClasses.addAll(node.innerClasses);
    type.visitOuterClass(node.outerClass, node.outerMethod, node.outerMethodDesc);
    type.sourceDebug = node.sourceDebug;
    attributes("", "").addTo(type);
  }
}
