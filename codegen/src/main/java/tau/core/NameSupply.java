package tau.core;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tau.types.Type;

/** Hands out readable names, no two alike: the second {@code go} is {@code go$2}. */
public final class NameSupply {
  /** Long enough to read, and short enough for a file's name. */
  private static final int MAX_LENGTH = 120;

  private final boolean ignoreCase;
  private final Map<String, Integer> uses = new HashMap<>();

  public NameSupply(boolean ignoreCase) {
    this.ignoreCase = ignoreCase;
  }

  /** A supply that knows the names of a program's functions. */
  public static NameSupply of(CoreProgram program) {
    NameSupply supply = new NameSupply(false);
    program.functions().forEach(function -> supply.exact(function.symbol().name()));
    return supply;
  }

  /** Takes a name that must stay as it is, however long. */
  public String exact(String name) {
    String key = ignoreCase ? name.toLowerCase(Locale.ROOT) : name;
    int count = uses.merge(key, 1, Integer::sum);
    return count == 1 ? name : exact(name + "$" + count);
  }

  public String fresh(String wanted) {
    return exact(wanted.substring(0, Math.min(wanted.length(), MAX_LENGTH)));
  }

  /** {@code map$Int$List$String} for {@code map} at Int and List(String). */
  public static String instance(String name, List<Type> types) {
    return spell(types, new StringBuilder(name)).toString();
  }

  private static StringBuilder spell(List<Type> types, StringBuilder out) {
    for (int i = 0; i < types.size() && out.length() < MAX_LENGTH; i++) {
      spell(types.get(i).arguments(), out.append('$').append(types.get(i).constructor().name()));
    }
    return out;
  }
}
