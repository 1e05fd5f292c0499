package tau.c;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Makes C names of Tau's, no two alike. Each ends in an underscore, as no keyword does, and no name
 * in the C library or in ours.
 */
final class CNames {
  private static final int MAX_LENGTH = 60;

  private final @Nullable CNames outer;
  private final Map<String, Integer> uses = new HashMap<>();

  /** The names of a scope, which avoid those that the scope round it has so far. */
  CNames(@Nullable CNames outer) {
    this.outer = outer;
  }

  /** The first {@code x} is {@code x_}, and the second {@code x2_}. */
  String fresh(String wanted) {
    String stem = ascii(wanted);
    while (true) {
      int count = uses.merge(stem, 1, Integer::sum);
      String name = count == 1 ? stem : stem + count;
      boolean free = count == 1 || uses.putIfAbsent(name, 1) == null;
      if (free && (outer == null || !outer.uses.containsKey(name))) {
        return name + "_";
      }
    }
  }

  /** C keeps the names that start with an underscore for itself. */
  private static String ascii(String name) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < name.length() && out.length() < MAX_LENGTH; i++) {
      char c = name.charAt(i);
      if (c < 0x80 && Character.isLetterOrDigit(c)) {
        out.append(c);
      } else {
        out.append(c == '\'' ? "_prime" : c < 0x80 ? "_" : "u" + Integer.toHexString(c));
      }
    }
    boolean startsWell = !out.isEmpty() && Character.isLetter(out.charAt(0));
    return (startsWell ? "" : "v") + out;
  }
}
