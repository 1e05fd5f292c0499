package tau.workbench.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts back the {@code ;} after the class names of a descriptor: {@code (LALB)Z} has two. */
final class DescriptorRepair {
  /** A class name that runs into the next one, or into an array. */
  private static final Pattern NEXT_TYPE =
      Pattern.compile("(?<=^.|[a-z0-9_$])[IJFDZ]*(?:L(?:[A-Z]|[a-z]+/)|\\[)|(?<=[a-z])[IZ]+$|\\[");

  private static final Pattern TYPES = Pattern.compile("[IJFDZCBS\\[]*(L.+)?");

  /** Past this length a word is no descriptor that a person could mend. */
  private static final int MAX_LENGTH = 1000;

  private final String file;

  /** The names that the rest of the {@code file} spells out show where a name ends. */
  DescriptorRepair(String file) {
    this.file = file;
  }

  String withSemicolons(String types) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < types.length(); ) {
      if (types.charAt(at) != 'L' || types.length() > MAX_LENGTH) {
        out.append(types.charAt(at++));
        continue;
      }
      String rest = types.substring(at + 1).split("[;)]", 2)[0];
      int end = at + 1 + nameLength(rest);
      out.append(types, at, end).append(';');
      at = types.startsWith(";", end) ? end + 1 : end;
    }
    return out.toString();
  }

  /** Whether the file declares, makes or names a class of this name elsewhere. */
  boolean isKnown(String name) {
    return !name.isEmpty()
        && Stream.of(" " + name + "\n", " " + name + "\r", " " + name + "/<", "L" + name + ";")
            .anyMatch(use -> file.contains(use) && !name.contains("Ljava/"));
  }

  private int nameLength(String run) {
    for (int end = run.length(); end > 0; end--) {
      if (TYPES.matcher(run.substring(end)).matches() && isKnown(run.substring(0, end))) {
        return end;
      }
    }
    Matcher next = NEXT_TYPE.matcher(run);
    return next.find() ? next.start() : run.length();
  }
}
