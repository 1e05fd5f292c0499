package tau.jasmin.code;

import tau.source.Span;

/** The name of a class in {@code .super}, {@code .implements} or {@code .throws}. */
public record ClassRef(String name, Span span) {
  public static final ClassRef OBJECT = new ClassRef("java/lang/Object");

  public ClassRef(String name) {
    this(name, Span.NONE);
  }
}
