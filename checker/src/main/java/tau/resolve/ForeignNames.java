package tau.resolve;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Advice for names that beginners bring from other languages. */
final class ForeignNames {
  private ForeignNames() {}

  /** Tau's word for the same value. */
  static @Nullable String value(String name) {
    return switch (name) {
      case "len" -> "length";
      case "True" -> "true";
      case "False" -> "false";
      default -> null;
    };
  }

  /** Tau's pattern for another language's constructor. */
  static @Nullable String pattern(String name) {
    return switch (name) {
      case "Nil" -> "[]";
      case "Nothing" -> "None";
      default -> value(name);
    };
  }

  /** Tau's name for the same type. */
  static @Nullable String type(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "int",
          "integer",
          "short",
          "byte",
          "nat",
          "uint",
          "i16",
          "i32",
          "u16",
          "int32",
          "isize",
          "usize" ->
          "Int";
      case "long", "i64", "u32", "u64", "int64" -> "Long";
      case "double", "float", "real", "f32", "f64", "float64" -> "Double";
      case "decimal", "bigdecimal", "bigint", "biginteger", "i128" -> "Num";
      case "boolean" -> "Bool";
      case "character" -> "Char";
      case "str", "text" -> "String";
      case "void" -> "Unit";
      case "maybe", "optional" -> "Option";
      case "dict", "hashmap" -> "Map";
      default -> null;
    };
  }

  static @Nullable String advice(String name) {
    return switch (name) {
      case "println", "printf", "puts", "printInt" -> "`print` writes any value and ends the line";

      case "str", "toString" -> "`show` turns any value into a String";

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
