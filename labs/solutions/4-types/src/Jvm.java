/** How the JVM holds the values of each type, and how Jasmin spells that. */
final class Jvm {
  static String descriptor(Type type) {
    return switch (type.name()) {
      case "Int" -> "I";
      case "Long" -> "J";
      case "Double" -> "D";
      case "Bool" -> "Z";
      default -> throw new IllegalArgumentException("no value has the type " + type);
    };
  }

  /** The letter that starts an instruction on this type: the {@code i} of {@code iload}. */
  static String prefix(Type type) {
    return switch (descriptor(type)) {
      case "J" -> "l";
      case "D" -> "d";
      default -> "i";
    };
  }

  /** The slots that a value takes, on the stack and among the locals. */
  static int size(Type type) {
    return switch (descriptor(type)) {
      case "J", "D" -> 2;
      default -> 1;
    };
  }

  /** A method's name and descriptor, such as {@code g(DI)Z}. */
  static String signature(String name, Type function) {
    StringBuilder params = new StringBuilder();
    for (Type param : function.params()) params.append(descriptor(param));
    return name + "(" + params + ")" + descriptor(function.result());
  }
}
