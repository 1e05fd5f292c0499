package tau.vm;

import org.jspecify.annotations.Nullable;
import tau.jasmin.code.Descriptors;
import tau.types.Type;

/**
 * A value in a frame, a field or an array. It is not a record, because comparing or printing an
 * object could run the program's own code.
 */
public final class Datum {
  private final @Nullable Object value;
  private final String descriptor;
  private final @Nullable Type type;

  /** Stands for what is no value yet: an object awaiting its constructor, or a return address. */
  public record Placeholder(String text) {}

  Datum(@Nullable Object value, String descriptor, @Nullable Type type) {
    this.value = value;
    this.descriptor = descriptor;
    this.type = type;
  }

  /** A boxed primitive, or the object itself; only a {@link Heap} knows what that held then. */
  public @Nullable Object value() {
    return value;
  }

  /** That of its class if it is an object, else that of the place that holds it. */
  public String descriptor() {
    return value != null && Descriptors.isReference(descriptor)
        ? value.getClass().descriptorString()
        : descriptor;
  }

  /** Its type in the source, if it was compiled from Tau and the compiler recorded that. */
  public @Nullable Type type() {
    return type;
  }

  /** Whether both are the same object, or equal constants. */
  public boolean isSameAs(Datum other) {
    return CellRange.isSame(value, other.value);
  }

  /** Whether it is an object whose contents can be read, as cells. */
  public boolean hasCells() {
    return value != null && ObjectKind.of(value) != ObjectKind.ATOM;
  }
}
