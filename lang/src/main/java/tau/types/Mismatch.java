package tau.types;

import org.jspecify.annotations.Nullable;
import tau.source.Span;

/** Why unification failed: the innermost parts of the two types that disagree. */
public final class Mismatch extends Exception {
  /** A type that is not in the class that some code needs. */
  public record Need(TypeClass typeClass, Span by) {}

  private final Type expected;
  private final Type found;
  private final @Nullable Need need;

  Mismatch(Type expected, Type found, @Nullable Need need) {
    super(null, null, false, false);
    this.expected = expected;
    this.found = found;
    this.need = need;
  }

  public Type expected() {
    return expected;
  }

  public Type found() {
    return found;
  }

  public @Nullable Need need() {
    return need;
  }

  /** Whether a variable would have had to hold itself. */
  public boolean isInfinite() {
    return need == null && (expected.kind() == Kind.UNKNOWN || found.kind() == Kind.UNKNOWN);
  }
}
