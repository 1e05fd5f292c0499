package tau.resolve;

import org.jspecify.annotations.Nullable;

/** Advice for names that beginners bring from other languages. */
final class ForeignNames {
  private ForeignNames() {}

  static @Nullable String advice(String name) {
    return switch (name) {
      case "println", "printf", "puts", "printInt" -> "`print` writes any value and ends the line";
      case "len", "size" -> "did you mean `length`?";
      case "str", "toString" -> "`show` turns any value into a String";
      case "True" -> "did you mean `true`?";
      case "False" -> "did you mean `false`?";
      case "and" -> "write `&&`";
      case "or" -> "write `||`";
      case "not" -> "write `!`";
      case "mod" -> "write `%`";
      case "null", "nil" -> "Tau has no null: an Option is `None` or `Some(x)`, and `[]` is a list";
      case "elseif", "elif", "elsif" -> "write `else if`";
      case "_" -> "`_` drops a value in a pattern; give the value a name to use it";
      default -> null;
    };
  }
}
