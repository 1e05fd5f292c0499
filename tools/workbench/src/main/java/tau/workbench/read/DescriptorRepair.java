package tau.workbench.read;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts back the {@code ;} after the class names of a descriptor: {@code (LALB)Z} has two. */
final class DescriptorRepair {
  /** A class name that runs into the next one, or into an array. */
  private static final Pattern NEXT_TYPE =
      Pattern.compile("(?<=^.|[a-z0-9_$])[IJFDZ]*(?:L(?:[A-Z]|[a-z]+/)|\\[)|(?<=[a-z])[IZ]+$|\\[");

  private static final Pattern TYPES = Pattern.compile("[IJFDZCBS\\[]*(L.+)?");

  /** Past this length a word is no descriptor that a person could mend. */
  private static final int MAX_LENGTH = 300;

  /**
   * Where a file spells out a class: at the end of a line, before {@code /<init>}, or as a type.
   */
  private static final Pattern CLASS_NAME =
      Pattern.compile("(?m) ([\\w$/]+?)(?:$|/<)|[ (;)\\[]L([\\w$/]++);");

  private final Set<String> known = new HashSet<>();

  /** The names in the rest of the {@code file} show where a name ends. */
  DescriptorRepair(String file) {
    for (Matcher name = CLASS_NAME.matcher(file); name.find(); ) {
      known.add(name.group(name.group(1) == null ? 2 : 1));
    }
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
    return known.contains(name) && !name.contains("Ljava/");
  }

  private int nameLength(String run) {
    for (int end = run.length(); end > 0; end--) {
      if (isKnown(run.substring(0, end)) && TYPES.matcher(run.substring(end)).matches()) {
        return end;
      }
    }
    Matcher next = NEXT_TYPE.matcher(run);
    return next.find() ? next.start() : run.length();
  }
}
