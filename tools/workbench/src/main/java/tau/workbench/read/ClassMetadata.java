package tau.workbench.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.InnerClassNode;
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

  /** Of {@code .enclosing method}; outside any method, only the owner is known. */
  public record Enclosing(String owner, @Nullable String name, @Nullable String descriptor) {}

  final List<InnerClassNode> innerClasses = new ArrayList<>();
  final List<StackMapFrame> frames = new ArrayList<>();
  final StringBuilder debug = new StringBuilder();
  @Nullable Enclosing enclosing;
  Version version;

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

  public List<InnerClassNode> innerClasses() {
    return innerClasses;
  }

  public @Nullable Enclosing enclosing() {
    return enclosing;
  }

  /** The text of the {@code .debug} lines. */
  public String debug() {
    return debug.toString();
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
    return version.major() == 0
        && attributes.isEmpty()
        && innerClasses.isEmpty()
        && enclosing == null
        && debug.isEmpty();
  }
}
