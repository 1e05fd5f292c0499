import java.util.List;

/**
 * A checked pattern.
 *
 * @param variable holds the value that is matched here
 * @param head a constructor's Binding, a literal's Term.Const, or {@link #ANY}
 * @param choices how many different heads the type has
 */
record Shape(Binding variable, Object head, int choices, List<Shape> fields) {
  /** The head of {@code _} and of a name. */
  static final Object ANY = "_";

  static Shape any(Binding variable) {
    return new Shape(variable, ANY, 0, List.of());
  }

  boolean isAny() {
    return head.equals(ANY);
  }
}
