package tau.runtime;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import tau.Num;

/** Reads an entry's arguments from the words of a command line. */
public final class Arguments {
  private static final int MAX_NUM_SCALE = 100_000;

  /** The parameter types that one word can give, and their names in Tau. */
  private static final List<Class<?>> TYPES =
      List.of(int.class, long.class, double.class, Num.class, boolean.class, String.class);

  private static final List<String> NAMES =
      List.of("Int", "Long", "Double", "Num", "Bool", "String");

  private Arguments() {}

  /** The JVM type of a parameter whose Tau type has this name. */
  public static Class<?> typeNamed(String name) {
    return TYPES.get(NAMES.indexOf(name));
  }

  /** One value for each type; a lone {@code String[]} takes all the words. */
  public static Object[] read(String entry, List<Class<?>> types, String[] words) {
    if (types.equals(List.of(String[].class))) {
      return new Object[] {words};
    }
    List<String> names = new ArrayList<>();
    for (Class<?> type : types) {
      if (!TYPES.contains(type)) {
        throw Stop.rejected(
            "the entry " + entry + " takes a " + type.getSimpleName() + ", which no word can give");
      }
      names.add(NAMES.get(TYPES.indexOf(type)));
    }
    String signature = entry + "(" + String.join(", ", names) + ")";
    if (words.length != types.size()) {
      String given = " but was given " + count(words.length);
      throw Stop.usage(signature + " expects " + count(types.size()) + given + hint(words));
    }
    Object[] values = new Object[words.length];
    for (int i = 0; i < words.length; i++) {
      try {
        values[i] = value(types.get(i), words[i]);
      } catch (IllegalArgumentException e) {
        String expected = describe(names.get(i)) + " as argument " + (i + 1);
        throw Stop.usage(
            signature
                + " expects "
                + expected
                + " but was given "
                + Quoting.quote(words[i], '"')
                + hint(words));
      }
    }
    return values;
  }

  private static String hint(String[] words) {
    for (String word : words) {
      if (word.matches("-[A-Za-z]|--[a-z-]+")) {
        return "\n  hint: all after the file goes to the program; if "
            + word
            + " is an option, put it before";
      }
    }
    return "";
  }

  private static Object value(Class<?> type, String word) {
    if (type == int.class) {
      return Integer.valueOf(word);
    }
    if (type == long.class) {
      return Long.valueOf(word);
    }
    if (type == double.class) {
      return DoubleText.parse(word);
    }
    if (type == Num.class) {
      BigDecimal number = new BigDecimal(word);
      if (Math.abs((long) number.scale()) > MAX_NUM_SCALE) {
        throw new IllegalArgumentException(word);
      }
      return Num.of(number);
    }
    if (type == boolean.class) {
      if (!word.equals("true") && !word.equals("false")) {
        throw new IllegalArgumentException(word);
      }
      return Boolean.valueOf(word);
    }
    return word;
  }

  private static String describe(String type) {
    return switch (type) {
      case "Int" -> "an Int (a whole number from -2147483648 to 2147483647)";
      case "Long" -> "a Long (a whole number of up to 64 bits)";
      case "Bool" -> "a Bool (true or false)";
      default -> "a " + type + " (such as 2.5)";
    };
  }

  private static String count(int arguments) {
    return arguments == 1 ? "1 argument" : (arguments == 0 ? "no" : arguments) + " arguments";
  }
}
