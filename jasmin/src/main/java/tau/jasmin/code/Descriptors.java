package tau.jasmin.code;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes apart well-formed JVM descriptors, such as {@code [I} and {@code (ID)V}. */
public final class Descriptors {
  public static final String OBJECT = "Ljava/lang/Object;";
  public static final String STRING = "Ljava/lang/String;";
  public static final String THROWABLE = "Ljava/lang/Throwable;";

  private static final String LETTERS = "ZCFDBSIJV";
  private static final List<String> WORDS =
      List.of("boolean", "char", "float", "double", "byte", "short", "int", "long", "void");

  private Descriptors() {}

  public static List<String> parameters(String method) {
    return split(method, 1, method.indexOf(')'));
  }

  public static String result(String method) {
    return method.substring(method.indexOf(')') + 1);
  }

  /** The descriptors that stand one after another in part of a text. */
  static List<String> split(String text, int from, int to) {
    List<String> types = new ArrayList<>(4);
    int start = from;
    for (int i = from; i < to; i++) {
      if (text.charAt(i) != '[') {
        i = text.charAt(i) == 'L' ? text.indexOf(';', i) : i;
        types.add(text.substring(start, i + 1));
        start = i + 1;
      }
    }
    return types;
  }

  public static int slots(String type) {
    char letter = type.charAt(0);
    return letter == 'V' ? 0 : letter == 'J' || letter == 'D' ? 2 : 1;
  }

  public static int parameterSlots(String method) {
    int slots = 0;
    for (String parameter : parameters(method)) {
      slots += slots(parameter);
    }
    return slots;
  }

  public static boolean isReference(String type) {
    return type.charAt(0) == 'L' || type.charAt(0) == '[';
  }

  /** Whether it is an array of objects or of arrays. */
  public static boolean holdsReferences(String type) {
    return type.startsWith("[L") || type.startsWith("[[");
  }

  /** The descriptor for a class name; an array's name is its descriptor already. */
  public static String ofClass(String name) {
    return name.startsWith("[") ? name : "L" + name + ";";
  }

  /** The inverse of {@link #ofClass}. */
  public static String className(String type) {
    return type.startsWith("L") ? type.substring(1, type.length() - 1) : type;
  }

  public static String ofConstant(Object value) {
    if (value instanceof Integer) {
      return "I";
    } else if (value instanceof Long) {
      return "J";
    } else if (value instanceof Float) {
      return "F";
    }
    return value instanceof Double ? "D" : STRING;
  }

  /** {@code J} for {@code long}; null for a word that is no primitive type or void. */
  public static @Nullable String ofKeyword(String word) {
    int index = WORDS.indexOf(word);
    return index < 0 ? null : LETTERS.substring(index, index + 1);
  }

  /** One side of an effect in the instruction table, in words. */
  static String listed(String letters) {
    List<String> words = new ArrayList<>();
    for (String type : split(letters, 0, letters.length())) {
      words.add(
          switch (type) {
            case "A" -> "reference";
            case "R" -> "address";
            case "*" -> "…";
            case "[A" -> "reference[]";
            case "[*" -> "array";
            default -> Character.isLowerCase(type.charAt(0)) ? type : inWords(type);
          });
    }
    return String.join(", ", words);
  }

  /** A type as Java writes it, without its package: {@code String[]}. */
  public static String inWords(String type) {
    int dimensions = 0;
    while (type.charAt(dimensions) == '[') {
      dimensions++;
    }
    String element =
        type.charAt(dimensions) == 'L'
            ? type.substring(Math.max(dimensions, type.lastIndexOf('/')) + 1, type.length() - 1)
            : WORDS.get(LETTERS.indexOf(type.charAt(dimensions)));
    return element + "[]".repeat(dimensions);
  }
}
