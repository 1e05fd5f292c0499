package tau.jasmin.code;

import org.jspecify.annotations.Nullable;
import tau.source.Span;

/**
 * A {@code .field}.
 *
 * @param access flags of {@link java.lang.reflect.Modifier}
 * @param value the constant after {@code =}, boxed as the descriptor requires
 * @param comment printed beside it, unless empty
 */
public record FieldDef(
    int access, String name, String descriptor, @Nullable Object value, String comment, Span span) {
  public FieldDef(int access, String name, String descriptor, Span span) {
    this(access, name, descriptor, null, "", span);
  }
}
