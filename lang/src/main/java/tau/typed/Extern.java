package tau.typed;

import java.util.List;
import java.util.Map;
import tau.source.Diagnostic;
import tau.source.JavaSignature;
import tau.source.Rejection;
import tau.source.Span;
import tau.types.Kind;
import tau.types.Type;
import tau.util.Lists;

/** A static JVM method, such as {@code cbrt} of {@code java.lang.Math}, at a function type. */
public record Extern(Span span, String className, String method, Type type) {
  private static final Map<Kind, String> JAVA_TYPES =
      Map.of(
          Kind.INT, "int",
          Kind.LONG, "long",
          Kind.DOUBLE, "double",
          Kind.BOOL, "boolean",
          Kind.CHAR, "char",
          Kind.STRING, "java.lang.String",
          Kind.UNIT, "void");

  /**
   * The method that it needs, in which a Unit parameter has no part. Throws a {@link Rejection}.
   */
  public JavaSignature signature() {
    List<Type> params = Lists.filter(type.params(), param -> param.kind() != Kind.UNIT);
    return new JavaSignature(method, Lists.map(params, this::javaType), javaType(type.result()));
  }

  private String javaType(Type part) {
    String java = JAVA_TYPES.get(part.kind());
    if (java == null) {
      throw Diagnostic.error(
              part.origin().isUsers() ? part.origin() : span,
              "an extern cannot take or give " + part)
          .hint("it works with Int, Long, Double, Bool, Char, String and Unit")
          .rejection();
    }
    return java;
  }

  /** As it was declared: {@code java.lang.Math.cbrt}. */
  public String target() {
    return className + "." + method;
  }
}
