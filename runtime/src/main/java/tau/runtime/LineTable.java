package tau.runtime;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns a {@code .line} number back into a file and a line.
 *
 * <p>A class has one {@code .source}. Where that is not enough, the class {@code Tau$$Lines} has a
 * method {@code table} whose rows, {@code NUMBER LINE FILE}, each start a run of numbers.
 */
public final class LineTable {
  public static final String CLASS_SUFFIX = "$$Lines";
  public static final String METHOD = "table";

  private final ClassLoader program;
  private final Map<String, NavigableMap<Integer, String[]>> runsByClass = new HashMap<>();

  LineTable(ClassLoader program) {
    this.program = program;
  }

  Frame frame(StackTraceElement element, String source) {
    NavigableMap<Integer, String[]> runs = runsByClass.get(element.getClassName());
    if (runs == null) {
      runs = parse(tableOf(element.getClassName()));
      runsByClass.put(element.getClassName(), runs);
    }
    return frame(runs, element.getMethodName(), fileName(source), element.getLineNumber());
  }

  /** Undoes the escapes of a {@code .source}: a {@code $} at the start, and each {@code $u0020}. */
  public static String fileName(String source) {
    if (source.indexOf('$') < 0) {
      return source;
    }
    StringBuilder name = new StringBuilder();
    Matcher escape = Pattern.compile("\\$u([0-9a-f]{4})|^\\$").matcher(source);
    while (escape.find()) {
      escape.appendReplacement(name, "");
      if (escape.group(1) != null) {
        name.append((char) Integer.parseInt(escape.group(1), 16));
      }
    }
    return escape.appendTail(name).toString();
  }

  /** The frame of a method that stands at a {@code .line} number. */
  private static Frame frame(
      NavigableMap<Integer, String[]> runs, String method, String source, int number) {
    String name = source.endsWith(".j") ? method : Frame.writtenName(method.replace("$prime", "'"));
    String function =
        method.equals("<clinit>") || name.equals(Frame.INITIALISER_SYMBOL)
            ? Frame.INITIALISER
            : name;
    Map.Entry<Integer, String[]> run = runs.floorEntry(number);
    if (run == null) {
      return new Frame(function, source, number);
    }
    String[] row = run.getValue();
    return new Frame(function, row[2], Integer.parseInt(row[1]) + number - run.getKey());
  }

  /** The rows of a table, by the number that each starts at. */
  private static NavigableMap<Integer, String[]> parse(String table) {
    NavigableMap<Integer, String[]> runs = new TreeMap<>();
    for (String line : table.split("\n", -1)) {
      String[] row = line.split(" ", 3);
      if (row.length == 3) {
        runs.put(Integer.valueOf(row[0]), row);
      }
    }
    return runs;
  }

  private String tableOf(String className) {
    try {
      return (String) program.loadClass(className + CLASS_SUFFIX).getMethod(METHOD).invoke(null);
    } catch (ReflectiveOperationException e) {
      return "";
    }
  }
}
