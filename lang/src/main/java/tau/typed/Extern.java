package tau.typed;

import tau.source.Span;
import tau.types.Type;

/** A static JVM method, such as {@code cbrt} of {@code java.lang.Math}, at a function type. */
public record Extern(Span span, String className, String method, Type type) {
  /** As it was declared: {@code java.lang.Math.cbrt}. */
  public String target() {
    return className + "." + method;
  }
}
