import java.util.List;
import java.util.Optional;

/**
 * A checked pattern.
 *
 * @param variable holds the value that is matched here
 * @param head the constructor's Binding, or the literal's Term.Const; nothing matches any value
 * @param choices how many different heads the type has
 */
record Shape(Binding variable, Optional<Object> head, int choices, List<Shape> fields) {
  static Shape any(Binding variable) {
    return new Shape(variable, Optional.empty(), 0, List.of());
  }
}
