package tau.jasmin.code;

import java.lang.reflect.Modifier;
import java.util.List;
import tau.source.Span;

/**
 * A {@code .method}.
 *
 * @param access flags of {@link Modifier}
 * @param comment printed above it, unless empty
 */
public record MethodDef(
    int access,
    String name,
    String descriptor,
    List<ClassRef> exceptions,
    Code code,
    String comment,
    Span span) {
  public boolean isStatic() {
    return Modifier.isStatic(access);
  }

  public boolean isConstructor() {
    return name.equals("<init>");
  }

  /** The locals that the arguments arrive in, {@code this} included. */
  public int argumentSlots() {
    return Descriptors.parameterSlots(descriptor) + (isStatic() ? 0 : 1);
  }

  /** The type of its result, or V. */
  public String result() {
    return Descriptors.result(descriptor);
  }

  public MethodDef with(Code other) {
    return new MethodDef(access, name, descriptor, exceptions, other, comment, span);
  }
}
